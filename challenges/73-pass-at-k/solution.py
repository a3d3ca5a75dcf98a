import math


def pass_at_k(n, c, k):
    # Both counts are exact integers of any size, and only their ratio becomes a float.
    return 1 - math.comb(n - c, k) / math.comb(n, k)
