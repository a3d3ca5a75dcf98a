import itertools
import math

from judge.kit import Example, Tolerance, is_integer, is_matrix

tolerance = Tolerance(relative=0.0, absolute=1e-4)


def closest_valid(expected, got):
    """Each component may point either way."""
    return [
        [0.0 - a for a in ours]
        if sum(a * b for a, b in zip(ours, theirs, strict=True)) < 0
        else ours
        for ours, theirs in zip(expected, got, strict=True)
    ]


def variances(x):
    """The variances along the principal axes, largest first, by Jacobi rotations."""
    columns = [[v - math.fsum(column) / len(x) for v in column] for column in zip(*x)]
    for _ in range(6):
        for i, j in itertools.combinations(range(len(columns)), 2):
            pairs = list(zip(columns[i], columns[j]))
            angle = math.atan2(
                sum(2 * a * b for a, b in pairs), sum(a * a - b * b for a, b in pairs)
            )
            cos, sin = math.cos(angle / 2), math.sin(angle / 2)
            columns[i] = [cos * a + sin * b for a, b in pairs]
            columns[j] = [cos * b - sin * a for a, b in pairs]
    return sorted((sum(v * v for v in column) / (len(x) - 1) for column in columns), reverse=True)


def well_separated(x, k, ratio=0.8, least=1e-4):
    found = [*variances(x), 0.0]
    return found[k - 1] >= max(least * found[0], 1e-6) and all(
        found[i + 1] <= ratio * found[i] for i in range(k)
    )


examples = [
    Example(
        "The points lie on a line that rises 4 for every 3 across, so all of the variance is along "
        "`[0.6, 0.8]`. The answer `[[-0.6, -0.8]]` is just as good.",
        x=[[0.0, 0.0], [3.0, 4.0], [6.0, 8.0]],
        k=1,
    ),
    Example(
        "A tilted cross centred on (20, 10). Its long arm gives the first component and its short "
        "arm the second. Where the cross lies makes no difference.",
        x=[[20.0, 10.0], [26.0, 18.0], [14.0, 2.0], [24.0, 7.0], [16.0, 13.0]],
        k=2,
    ),
    Example(
        "One feature tends to fall as the other rises. The first component is perpendicular to "
        "`[1, 1]`, so power iteration that starts from there never finds it.",
        x=[[2.0, -2.0], [-2.0, 2.0], [1.0, 1.0], [-1.0, -1.0]],
        k=2,
    ),
]

constraints = {
    "`x` has 2 to 200 rows of 1 to 8 numbers, each between −10,000 and 10,000.": (
        lambda x: is_matrix(x, low=-1e4, high=1e4) and 2 <= len(x) <= 200 and len(x[0]) <= 8
    ),
    "`k` is a whole number from 1 to the number of features, and less than the number of rows.": (
        lambda x, k: is_integer(k, 1, min(len(x[0]), len(x) - 1))
    ),
    "The components are well defined: after each of the `k` largest eigenvalues, the next is at "
    "most 0.8 times as large, and the `k`-th is at least 1e-6 and at least 1e-4 of the first.": (
        lambda x, k: well_separated(x, k)
    ),
    "Each component may have either sign, and each of its entries may be off by 1e-4.": None,
}


def cases(draw):
    def case(make, k):
        while not well_separated(x := make(), k, ratio=0.7, least=0.01):
            pass
        return dict(x=x, k=k)

    def cloud(d, low=-3, high=3):
        return draw.matrix(d + draw.size(2, 4), d, low, high)

    def cross(u, v):
        a, b = draw.exact(1, 5), draw.exact(-5, -1)
        return [[a + sign * p, b + sign * q] for p, q in (u, v) for sign in (1, -1)]

    def line():
        start, step = draw.sample(range(1, 9), 3), draw.sample([-3, -2, 1, 4, 5], 3)
        return [[a + t / 4 * b for a, b in zip(start, step)] for t in draw.sample(range(9), 3)]

    def centred():
        half = draw.matrix(2, 2)
        return half + [[0.0 - v for v in row] for row in half]

    long, short = draw.exact(2.5, 5), draw.exact(0.5, 1.5)
    yield "first of two components", case(lambda: cloud(2), 1)
    yield "both of two components", case(lambda: cloud(2), 2)
    yield "first of three components", case(lambda: cloud(3), 1)
    yield "two of three components", case(lambda: cloud(3), 2)
    yield "all three components", case(lambda: cloud(3), 3)
    yield "already centred", case(centred, 1)
    yield "one feature", case(lambda: cloud(1), 1)
    yield "two points", case(lambda: draw.matrix(2, 3), 1)
    yield "points on a line", case(line, 1)
    yield "more features than rows", case(lambda: draw.matrix(3, 5), 2)
    yield "as many features as rows", case(lambda: draw.matrix(3, 3), 1)
    yield "widest along the last axis", dict(x=cross((short, 0), (0, long)), k=1)
    yield "uncorrelated features", dict(x=cross((long, 0), (0, short)), k=2)
    yield "widest along the falling diagonal", dict(x=cross((long, -long), (short, short)), k=1)
    yield "widest along the rising diagonal", dict(x=cross((long, long), (short, -short)), k=2)
    yield "constant feature", case(lambda: [[short, *row] for row in cloud(2)], 2)
    yield "duplicated feature", case(lambda: [[a, b, a] for a, b in cloud(2)], 2)
    yield "features in different units", case(lambda: [[a, round(40 * b)] for a, b in cloud(2)], 1)
    yield "far from the origin", case(lambda: cloud(2, 995, 1000), 2)
    yield "large spread", case(lambda: cloud(2, -9000, 9000), 1)
    yield "small spread", case(lambda: cloud(2, -0.5, 0.5), 2)
    yield "tiny spread", case(lambda: cloud(2, -0.005, 0.005), 2)
    yield "whole numbers", case(lambda: [draw.sample(range(10), 2) for _ in range(4)], 2)
    # Arms of 9 and 8 units give eigenvalues in the ratio 64/81, just inside the limit.
    # The long one points well away from the suggested start, so stopping early shows.
    p, q = draw.exact(0.25, 0.75), draw.exact(1.25, 2)
    yield "close eigenvalues", dict(x=cross((9 * p, 9 * q), (-8 * q, 8 * p)), k=2)
    yield "four features", case(lambda: cloud(4), 3)
