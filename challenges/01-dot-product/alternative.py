import math


def dot(a, b):
    # (x + y)² − (x − y)² = 4xy, so two squared lengths are enough.
    together = math.fsum((a[i] + b[i]) ** 2 for i in range(len(a)))
    apart = math.fsum((a[i] - b[i]) ** 2 for i in range(len(a)))
    return (together - apart) / 4
