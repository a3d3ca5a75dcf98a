import math

from judge.kit import Example, is_integer, is_matrix

examples = [
    Example(
        "The nearest row has label 1, but the next two have label 0 and outvote it. With `k=1` the "
        "answer would be 1.",
        x=[[1.0, 0.0], [0.0, 2.0], [2.0, 2.0], [5.0, 5.0]],
        y=[1, 0, 0, 1],
        queries=[[0.0, 0.0]],
        k=3,
    ),
    Example(
        "The first query gets one vote for 5 and one for 2, so the smaller label wins, though its "
        "row is the further of the two. The second gets two votes for 2.",
        x=[[0.0], [3.0], [8.0]],
        y=[5, 2, 2],
        queries=[[1.0], [7.0]],
        k=2,
    ),
    Example(
        "Equally distant rows compete for the only place. The earlier one gets it, whatever its "
        "label.",
        x=[[-1.0], [1.0]],
        y=[1, 0],
        queries=[[0.0]],
        k=1,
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
    "`k` is a whole number from 1 to the number of rows in `x`.": (
        lambda x, k: is_integer(k, 1, len(x))
    ),
}

oracle_skips = dict.fromkeys(
    ["equal distances", "Equally distant"], "scikit-learn promises no order among equal distances."
)


def cases(draw):
    def case(y, d, k, count=3, low=-3, high=3):
        def clear(query):
            distances = [*sorted(math.dist(query, row) for row in x), math.inf]
            return distances[k] - distances[k - 1] > (high - low) / 1000

        while True:
            x, queries = draw.matrix(len(y), d, low, high), draw.matrix(count, d, low, high)
            if all(map(clear, queries)):
                return dict(x=x, y=y, queries=queries, k=k)

    def around(offsets, y, k):
        """Rows at exact offsets from a single query."""
        query = [draw.exact(-9, 9) for _ in offsets[0]]
        x = [[q + v for q, v in zip(query, row)] for row in offsets]
        return dict(x=x, y=y, queries=[query], k=k)

    yield "one neighbour", case([0, 1, 2, 1], 2, 1)
    yield "three neighbours", case([0, 1, 0, 1, 1, 0], 2, 3, draw.size(3, 6))
    yield "five neighbours, three classes", case([2, 0, 1] * 3, 2, 5, draw.size(3, 6))
    yield "even k", case([1, 0, 2, 1, 0, 2], 2, 4, 4)
    yield "every row votes", case([0, 2, 1, 2], 2, 4, 2)
    yield "one row", case([3], 2, 1, 2)
    yield "one feature", case([1, 0, 0, 1, 1], 1, 3)
    yield "five features", case([0, 1, 2, 3, 4], 5, 1, draw.size(2, 5))
    yield "labels with gaps", case([40, 7, 40, 19, 7], 2, 3)
    yield "far from the origin", case([0, 1, 2, 3], 2, 1, 4, 995, 1000)
    yield "huge distances", case([0, 1, 2, 3], 2, 1, 3, -900000, 900000)
    yield "tiny distances", case([0, 1, 2, 3], 2, 1, 4, -0.001, 0.001)
    yield "nearest row is outvoted", around([[4], [0.25], [-3], [9]], [2, 1, 2, 1], 3)
    yield "most votes without a majority", around([[1], [2], [3], [4], [5]], [0, 1, 3, 3, 2], 5)
    yield "query on a row", around([[2, 1], [0, 0], [1, 1]], [0, 1, 2], 1)
    yield "query on a row that is outvoted", around([[2], [0], [1], [7]], [1, 0, 1, 0], 3)
    yield "duplicate rows all vote", around([[2], [1], [2], [3]], [1, 0, 1, 0], 3)
    yield "tied vote, smaller label nearer", around([[1], [-2], [5]], [0, 1, 1], 2)
    yield "tied vote, smaller label further", around([[1], [-2], [5]], [8, 1, 8], 2)
    yield "three-way tied vote", around([[1], [-2], [3], [6]], [4, 2, 9, 0], 3)
    yield "equal distances, larger label first", around([[3], [2], [-2]], [0, 2, 1], 1)
    yield "equal distances, smaller label first", around([[-2], [2], [2]], [0, 1, 1], 1)
    yield (
        "equal distances at the cut",
        around([[2, 0], [0, 2], [1, 0], [0, -2], [-2, 0]], [1, 0, 1, 0, 0], 3),
    )
    yield "a diagonal is the shorter way", around([[5, 0], [3, 3]], [0, 1], 1)
    yield "a diagonal is the longer way", around([[4, 4], [5, 0]], [0, 1], 1)
