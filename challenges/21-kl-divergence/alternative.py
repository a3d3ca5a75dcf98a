import math


def kl_divergence(p, q):
    # Cross-entropy minus entropy, in bits, over the outcomes that can happen.
    support = [i for i in range(len(p)) if p[i] > 0]
    if min(q[i] for i in support) == 0:
        return float("inf")
    cross_entropy = -math.fsum(p[i] * math.log2(q[i]) for i in support)
    entropy = -math.fsum(p[i] * math.log2(p[i]) for i in support)
    return (cross_entropy - entropy) * math.log(2)
