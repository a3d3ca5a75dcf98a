import math


def logsumexp(x):
    # Add one term at a time, and keep the running total as a logarithm too.
    total = -math.inf
    for v in x:
        low, high = sorted((total, v))
        total = high if low == -math.inf else high + math.log1p(math.exp(low - high))
    return total
