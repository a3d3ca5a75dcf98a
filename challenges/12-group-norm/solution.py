import math

from blocks.running_variance import mean_variance


def group_norm(x, groups, gamma, beta, eps=1e-5):
    size = len(x) // groups
    y = []
    for start in range(0, len(x), size):
        channels = range(start, start + size)
        mean, var = mean_variance(v for c in channels for v in x[c])
        std = math.sqrt(var + eps)
        for c in channels:
            y.append([gamma[c] * (v - mean) / std + beta[c] for v in x[c]])
    return y
