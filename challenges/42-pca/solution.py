import math

from blocks.dot_product import dot


def top_eigenvector(matrix):
    # An irregular start, so that no symmetry in the data makes it perpendicular to the answer.
    v = [math.cos(i) for i in range(len(matrix))]
    for _ in range(100):
        w = [dot(row, v) for row in matrix]
        length = math.hypot(*w)
        previous, v = v, [value / length for value in w]
        if math.dist(previous, v) < 1e-8:
            break
    return v, length


def principal_components(x, k):
    means = [sum(column) / len(x) for column in zip(*x)]
    centred = [[value - mean for value in column] for column, mean in zip(zip(*x), means)]
    # Dividing by n - 1 would scale the eigenvalues and leave the eigenvectors as they are.
    cov = [[dot(a, b) for b in centred] for a in centred]
    components = []
    for _ in range(k):
        v, eigenvalue = top_eigenvector(cov)
        components.append(v)
        cov = [[c - eigenvalue * vi * vj for c, vj in zip(row, v)] for row, vi in zip(cov, v)]
    return components
