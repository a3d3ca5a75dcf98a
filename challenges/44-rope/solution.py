import math


def rope(x, position, base=10000.0):
    d = len(x)
    y = []
    for i in range(d // 2):
        angle = position * base ** (-2 * i / d)
        cos, sin = math.cos(angle), math.sin(angle)
        a, b = x[2 * i], x[2 * i + 1]
        y += [a * cos - b * sin, a * sin + b * cos]
    return y
