import math


def rope(x, position, base=10000.0):
    # In polar form a rotation is an addition to the point's bearing.
    slowdown = base ** (2 / len(x))
    turn = position
    y = []
    for a, b in zip(x[::2], x[1::2]):
        radius, bearing = math.hypot(a, b), math.atan2(b, a) + turn
        y.extend((radius * math.cos(bearing), radius * math.sin(bearing)))
        turn /= slowdown
    return y
