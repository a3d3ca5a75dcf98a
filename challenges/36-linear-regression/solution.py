from blocks.dot_product import dot


def solve(a, b):
    # Gauss-Jordan elimination. The matrix is positive definite, so no pivot is ever 0.
    rows = [[*row, value] for row, value in zip(a, b)]
    for i in range(len(rows)):
        pivot = [v / rows[i][i] for v in rows[i]]
        rows = [[v - row[i] * p for v, p in zip(row, pivot)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def fit_linear(x, y, ridge=0.0):
    means = [sum(column) / len(x) for column in zip(*x)]
    centred = [[v - mean for v in column] for column, mean in zip(zip(*x), means)]
    y_mean = sum(y) / len(y)
    y_centred = [v - y_mean for v in y]
    gram = [[dot(a, b) for b in centred] for a in centred]
    for j in range(len(gram)):
        gram[j][j] += ridge
    weights = solve(gram, [dot(column, y_centred) for column in centred])
    return weights, y_mean - dot(weights, means)
