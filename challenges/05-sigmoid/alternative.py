import math


def sigmoid(x):
    # The sigmoid is tanh, stretched and lifted, and tanh never overflows.
    return [0.5 + 0.5 * math.tanh(v / 2) for v in x]
