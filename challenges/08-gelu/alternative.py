import math


def gelu(x, approximate="none"):
    # ReLU, less a correction that depends only on the distance from 0.
    y = []
    for v in x:
        distance = abs(v)
        if approximate == "none":
            tail = math.erfc(distance * 0.5**0.5) / 2
        else:
            odds = math.exp(-((8 / math.pi) ** 0.5) * distance * (1 + 0.044715 * v * v))
            tail = odds / (1 + odds)
        y.append(max(v, 0.0) - distance * tail)
    return y
