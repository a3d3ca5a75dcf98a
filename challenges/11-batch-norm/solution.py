import math

from blocks.running_variance import mean_variance


def blend(old, new, momentum):
    return [(1 - momentum) * a + momentum * b for a, b in zip(old, new)]


def batch_norm(x, gamma, beta, running_mean, running_var, training, momentum=0.1, eps=1e-5):
    if training:
        n = len(x)
        mean, var = zip(*[mean_variance(column) for column in zip(*x)])
        running_mean = blend(running_mean, mean, momentum)
        running_var = blend(running_var, [v * n / (n - 1) for v in var], momentum)
    else:
        mean, var = running_mean, running_var
    std = [math.sqrt(v + eps) for v in var]
    y = [[gamma[j] * (v - mean[j]) / std[j] + beta[j] for j, v in enumerate(row)] for row in x]
    return y, running_mean, running_var
