import math


def log_sigmoid(z):
    if z >= 0:
        return -math.log(1 + math.exp(-z))
    return z - math.log(1 + math.exp(z))


def bce_with_logits(logits, targets):
    # The definition itself, using 1 - sigmoid(z) = sigmoid(-z).
    total = 0.0
    for z, y in zip(logits, targets):
        total -= y * log_sigmoid(z) + (1 - y) * log_sigmoid(-z)
    return total / len(logits)
