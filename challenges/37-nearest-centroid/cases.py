import math

from judge.kit import Example, is_integer, is_matrix

examples = [
    Example(
        "The centroids are (1, 0) and (5, 4). Each query takes the label of the nearer one.",
        x=[[0.0, 0.0], [2.0, 0.0], [4.0, 4.0], [6.0, 4.0]],
        y=[0, 0, 1, 1],
        queries=[[1.0, 1.0], [4.0, 3.0]],
    ),
    Example(
        "The query sits right on a row of class 0, and still gets class 1. Only the centroids "
        "count, and they are at 3 and 8.",
        x=[[0.0], [6.0], [7.0], [9.0]],
        y=[0, 0, 1, 1],
        queries=[[6.0]],
    ),
    Example(
        "Labels needn't start at 0. The first query is halfway between the two centroids, so the "
        "smaller label wins.",
        x=[[0.0, 1.0], [4.0, 1.0]],
        y=[7, 3],
        queries=[[2.0, 5.0], [1.0, 5.0]],
    ),
]

constraints = {
    "`x` has one or more equally long rows of numbers between −1,000,000 and 1,000,000.": (
        lambda x: is_matrix(x)
    ),
    "`y` has one label for each row: a whole number from 0 to 1,000.": (
        lambda x, y: type(y) is list and len(y) == len(x) and all(is_integer(c, 0, 1000) for c in y)
    ),
    "`queries` has one or more rows like those of `x`.": (
        lambda x, queries: is_matrix(queries, columns=len(x[0]))
    ),
}

oracle_skips = {"one class": "scikit-learn insists on two classes."}


def cases(draw):
    def case(y, d, count=3, low=-3, high=3):
        x = draw.matrix(len(y), d, low, high)
        groups = [[row for row, label in zip(x, y) if label == c] for c in sorted(set(y))]
        centroids = [[sum(column) / len(rows) for column in zip(*rows)] for rows in groups]
        queries = []
        for _ in range(10 * count):
            query = draw.vector(d, low, high)
            first, second, *_ = sorted(math.dist(query, centroid) for centroid in centroids)
            if second - first > (high - low) / 1000:
                queries.append(query)
            if len(queries) == count:
                return dict(x=x, y=y, queries=queries)
        return case(y, d, count, low, high)

    def placed(x, y, queries):
        """A layout, moved by an exactly representable amount."""
        offset = [draw.exact(-9, 9) for _ in x[0]]
        x, queries = ([[v + o for v, o in zip(row, offset)] for row in t] for t in (x, queries))
        return dict(x=x, y=y, queries=queries)

    yield "two classes", case([0, 0, 1, 1], 2)
    yield "three classes", case([0, 0, 1, 1, 2, 2], 2, draw.size(3, 8))
    yield "classes interleaved", case([1, 0, 2, 0, 1, 2, 1], 2, draw.size(3, 8))
    yield "one feature", case([0, 1, 0, 1], 1)
    yield "five features", case([0, 1, 2, 0, 1], 5, draw.size(2, 6))
    yield "one query", case([1, 0, 1], 2, 1)
    yield "one class", dict(x=draw.matrix(2, 2), y=[4, 4], queries=draw.matrix(2, 2))
    yield "one row in each class", case([2, 0, 1], 2)
    yield "labels with gaps", case([10, 3, 10, 42, 3], 2, 4)
    yield "classes of unequal size", case([0, 0, 0, 0, 0, 1], 2, draw.size(4, 8), 1, 9)
    yield "all negative", case([0, 1, 1, 0], 2, 4, -9, -1)
    yield "far from the origin", case([0, 1, 1, 0, 1], 2, 4, 995, 1000)
    yield "huge distances", case([0, 1, 2, 1], 2, 4, -900000, 900000)
    yield (
        "a query far from every centroid",
        placed([[-900000, -900000], [-800000, -900000]], [0, 1], [[900000, 900000]]),
    )
    yield "tiny distances", case([0, 1, 2, 1], 2, 4, -0.001, 0.001)
    yield (
        "whole numbers",
        dict(x=[[0], [1], [3], [4], [4]], y=[1, 1, 0, 0, 0], queries=[[2], [draw.randint(3, 99)]]),
    )
    yield "tie, smaller label seen first", placed([[-2], [2]], [0, 1], [[0], [1]])
    yield "tie, smaller label seen last", placed([[-3], [-1], [1], [3]], [8, 8, 1, 1], [[0], [-1]])
    yield "three-way tie", placed([[2, 0], [0, 2], [-2, 0]], [5, 2, 9], [[0, 0]])
    yield "query on a centroid", placed([[0, 0], [2, 2], [3, 1]], [0, 0, 1], [[1, 1], [3, 1]])
    yield "nearest row is of another class", placed([[0], [6], [7], [9]], [0, 0, 1, 1], [[5.75]])
    yield "an outlier drags the mean", placed([[0], [1], [20], [4]], [0, 0, 0, 1], [[1], [8]])
    yield "a diagonal is the shorter way", placed([[3, 3], [5, 0]], [1, 0], [[0, 0]])
    yield "a diagonal is the longer way", placed([[4, 4], [5, 0]], [0, 1], [[0, 0]])
    yield "a wide class around the query", placed([[-9, 0], [9, 0], [0, 2]], [1, 1, 0], [[0, 0.5]])
