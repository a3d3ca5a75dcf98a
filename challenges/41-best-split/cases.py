import math
from collections import Counter
from fractions import Fraction
from itertools import accumulate, pairwise

from judge.kit import Example, Tolerance, is_integer, is_matrix

# scikit-learn's trees hold their features in float32.
oracle_tolerance = Tolerance(relative=1e-6, absolute=1e-6)


def purity(column, y, threshold):
    """n times (1 - the weighted impurity), as an exact fraction."""
    sides = [
        Counter(c for v, c in zip(column, y) if (v <= threshold) == left) for left in (True, False)
    ]
    return sum(Fraction(sum(n * n for n in side.values()), side.total()) for side in sides if side)


def closest_valid(expected, got, x, y):
    """The candidate that `got` names, if it is exactly as good as the expected one."""
    columns = list(zip(*x))
    feature, threshold = got
    if not is_integer(feature, 0, len(columns) - 1):
        return expected

    def candidate(feature, threshold):
        midpoints = [(a + b) / 2 for a, b in pairwise(sorted(set(columns[feature])))]
        return min(midpoints, key=lambda midpoint: abs(midpoint - threshold))

    nearest = candidate(feature, threshold)
    if not math.isclose(candidate(*expected), expected[1], abs_tol=1e-9):
        return expected
    same = purity(columns[feature], y, nearest) == purity(columns[expected[0]], y, expected[1])
    return (feature, nearest) if same else expected


examples = [
    Example(
        "Feature 0 mixes the classes wherever you cut it. Feature 1 separates them perfectly, "
        "halfway between 2 and 6.",
        x=[[1.0, 1.0], [2.0, 6.0], [3.0, 2.0], [4.0, 7.0]],
        y=[0, 1, 0, 1],
    ),
    Example(
        "No cut is perfect. Cutting at 2.5 leaves a pure half and an evenly mixed half, for a "
        "score of 1/4. Cutting at 1.5 or 3.5 scores 1/3.",
        x=[[1.0], [2.0], [3.0], [4.0]],
        y=[0, 0, 1, 0],
    ),
    Example(
        "This is XOR. Both candidates leave both sides evenly mixed, so neither gains anything, "
        "and `(1, 0.5)` is accepted too.",
        x=[[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]],
        y=[0, 1, 1, 0],
    ),
]

constraints = {
    "`x` has 2 to 200 rows of 1 to 10 numbers, each between −1,000,000 and 1,000,000.": (
        lambda x: is_matrix(x) and 2 <= len(x) <= 200 and len(x[0]) <= 10
    ),
    "`y` has one label for each row, a whole number from 0 to 1,000, and not all are the same.": (
        lambda x, y: (
            type(y) is list
            and len(y) == len(x)
            and all(is_integer(c, 0, 1000) for c in y)
            and len(set(y)) > 1
        )
    ),
    "At least one feature takes two different values.": lambda x: any(row != x[0] for row in x),
    "Different values of one feature are at least 1e-6 apart.": (
        lambda x: all(b - a >= 1e-6 for column in zip(*x) for a, b in pairwise(sorted(set(column))))
    ),
}


def cases(draw):
    def rising(n):
        return list(accumulate((draw.exact(0.25, 2) for _ in range(n - 1)), initial=draw.exact()))

    def case(y, *ranks):
        """Shuffled rows, in which each feature's values are ordered as its ranks say."""
        ranks = ranks or [range(len(y))]
        scales = [rising(len(y)) for _ in ranks]
        order = draw.sample(range(len(y)), len(y))
        x = [[scale[rank[i]] for scale, rank in zip(scales, ranks)] for i in order]
        return dict(x=x, y=[y[i] for i in order])

    def noise(y, d, low=-3, high=3):
        return dict(x=draw.matrix(len(y), d, low, high), y=y)

    yield "clean cut", case([0, 0, 1, 1, 1])
    yield "two rows", case([1, 0])
    yield "cut after the lowest value", case([1, 0, 0, 0])
    yield "cut before the highest value", case([0, 0, 0, 1])
    yield "first feature is best", case([0, 0, 1, 1], [0, 1, 2, 3], [0, 2, 1, 3])
    yield "last feature is best", case([0, 0, 1, 1], [0, 2, 1, 3], [3, 0, 1, 2], [3, 2, 1, 0])
    yield "sides count by their size", case([0, 0, 1, 0])
    yield "a pure sliver is not enough", case([0, 1, 0, 0, 0, 1, 1, 1, 0, 1])
    yield "the larger side is the pure one", case([1, 0, 1, 0, 0, 0, 0])
    yield "three classes", case([0, 0, 2, 1])
    yield "class 0 is the rare one", case([0, 1, 2, 2])
    yield "labels with gaps", case([30, 7, 30, 12, 12])
    yield "Gini and entropy disagree", case([0, 0, 1, 2, 0, 2])
    yield "Gini and error rate disagree", case([0, 1, 2, 0, 0, 2, 2, 0])
    yield "equal values stay together", case([0, 0, 0, 1, 1, 1, 1], [0, 0, 1, 1, 1, 1, 2])
    yield "equal rows with different labels", case([0, 1, 1, 1], [0, 0, 1, 2])
    yield "constant feature", case([0, 1, 0, 1], [0, 0, 0, 0], [0, 1, 2, 3])
    yield "only useless cuts", case([0, 1, 0, 1], [0, 0, 0, 0], [0, 0, 1, 1])
    yield "XOR", case([0, 1, 1, 0], [0, 0, 1, 1], [0, 1, 0, 1])
    yield "two equally good thresholds", case([0, 1, 1, 0])
    yield "two equally good features", case([0, 0, 1], [0, 1, 2], [2, 1, 0])
    start = draw.randint(1, 90)
    yield "whole numbers", dict(x=[[start + 3], [start], [start + 9]], y=[1, 0, 1])
    yield "all negative", noise([0, 1, 1, 0, 1], 2, -9, -1)
    yield "values close together", noise([0, 1, 1, 0, 1], 2, 0, 0.002)
    yield "more features than rows", noise([0, 1, 0], 5)
    yield "noisy table", noise([0, 1, 2] * draw.size(2, 4), 3)
