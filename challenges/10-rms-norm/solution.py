import math


def rms_norm(x, gamma, eps=1e-6):
    mean_square = sum(v**2 for v in x) / len(x)
    rms = math.sqrt(mean_square + eps)
    return [g * v / rms for v, g in zip(x, gamma)]
