def dot(a, b):
    return sum(u * v for u, v in zip(a, b))


def linear(x, weight, bias):
    return [[dot(row, w) + b for w, b in zip(weight, bias)] for row in x]
