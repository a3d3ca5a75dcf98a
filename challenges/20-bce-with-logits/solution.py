import math


def softplus(z):
    return max(z, 0) + math.log1p(math.exp(-abs(z)))


def bce_with_logits(logits, targets):
    losses = [softplus(z) - y * z for z, y in zip(logits, targets)]
    return sum(losses) / len(losses)
