import math


def layer_norm(x, gamma, beta, eps=1e-5):
    n = len(x)
    mean = sum(x) / n
    var = sum((v - mean) ** 2 for v in x) / n
    std = math.sqrt(var + eps)
    return [g * (v - mean) / std + b for v, g, b in zip(x, gamma, beta)]
