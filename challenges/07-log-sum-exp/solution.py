import math


def logsumexp(x):
    m = max(x)
    if m == -math.inf:
        return -math.inf
    return m + math.log(sum(math.exp(v - m) for v in x))
