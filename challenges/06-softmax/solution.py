import math


def softmax(logits, temperature=1.0):
    largest = max(logits)
    weights = [math.exp((z - largest) / temperature) for z in logits]
    total = sum(weights)
    return [w / total for w in weights]
