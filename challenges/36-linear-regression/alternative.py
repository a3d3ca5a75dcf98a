import math


def fit_linear(x, y, ridge=0.0):
    # QR by Gram-Schmidt, with no normal equations. The penalty is one extra row for each weight.
    d = len(x[0])
    rows = [[1.0, *row, target] for row, target in zip(x, y)]
    rows += [[0.0, *(math.sqrt(ridge) * (i == j) for j in range(d)), 0.0] for i in range(d)]
    columns, r = list(zip(*rows)), {}
    for i in range(d + 1):
        square = sum(v * v for v in columns[i])
        for j in range(i + 1, d + 2):
            r[i, j] = sum(a * b for a, b in zip(columns[i], columns[j])) / square
            columns[j] = [b - r[i, j] * a for a, b in zip(columns[i], columns[j])]
    theta = [0.0] * (d + 1)
    for i in reversed(range(d + 1)):
        theta[i] = r[i, d + 1] - sum(r[i, j] * theta[j] for j in range(i + 1, d + 1))
    return theta[1:], theta[0]
