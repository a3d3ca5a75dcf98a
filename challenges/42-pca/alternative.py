import itertools
import math


def principal_components(x, k):
    # One-sided Jacobi: rotate pairs of centred columns until all of them are perpendicular.
    columns = [[v - math.fsum(column) / len(x) for v in column] for column in zip(*x)]
    d = len(columns)
    axes = [[float(i == j) for j in range(d)] for i in range(d)]
    for _ in range(12):
        for i, j in itertools.combinations(range(d), 2):
            pairs = list(zip(columns[i], columns[j]))
            angle = math.atan2(
                sum(2 * a * b for a, b in pairs), sum(a * a - b * b for a, b in pairs)
            )
            cos, sin = math.cos(angle / 2), math.sin(angle / 2)
            for table in (columns, axes):
                pairs = list(zip(table[i], table[j]))
                table[i] = [cos * a + sin * b for a, b in pairs]
                table[j] = [cos * b - sin * a for a, b in pairs]
    order = sorted(range(d), key=lambda i: -math.hypot(*columns[i]))
    return [axes[i] for i in order[:k]]
