import math

from blocks.linear import linear
from blocks.log_sum_exp import logsumexp


def fit_softmax(x, y, classes, lr, steps):
    n, d = len(x), len(x[0])
    weight = [[0.0] * d for _ in range(classes)]
    bias = [0.0] * classes
    losses = []
    for _ in range(steps):
        logits = linear(x, weight, bias)
        log_sums = [logsumexp(z) for z in logits]
        losses.append(sum(s - z[label] for z, s, label in zip(logits, log_sums, y)) / n)
        for c in range(classes):
            errors = [math.exp(z[c] - s) - (label == c) for z, s, label in zip(logits, log_sums, y)]
            for j in range(d):
                weight[c][j] -= lr * sum(e * row[j] for e, row in zip(errors, x)) / n
            bias[c] -= lr * sum(errors) / n
    return weight, bias, losses
