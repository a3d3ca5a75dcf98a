import math


def rms_norm(x, gamma, eps=1e-6):
    # Treat eps as one more coordinate, and stretch that longer vector to a length of √n.
    n = len(x)
    stretch = math.sqrt(n) / math.hypot(*x, math.sqrt(n * eps))
    return [stretch * x[i] * gamma[i] for i in range(n)]
