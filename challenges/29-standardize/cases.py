from judge.kit import Example, is_matrix

examples = [
    Example(
        "Bedrooms and prices end up on the same scale. The test house has the average number of "
        "bedrooms, and a price two deviations above the mean.",
        train=[[2.0, 200000.0], [4.0, 400000.0]],
        test=[[3.0, 500000.0]],
    ),
    Example(
        "The test rows are far above anything seen in training, and the result says so. Scaled by "
        "their own statistics, they would pass for ordinary: −1 and 1.",
        train=[[0.0], [4.0]],
        test=[[10.0], [14.0]],
    ),
    Example(
        "The first column never varies in training, so it is divided by 1. The test value 8 is "
        "still centred, and becomes 3.",
        train=[[5.0, 1.0], [5.0, 2.0], [5.0, 3.0]],
        test=[[8.0, 2.0]],
    ),
]

constraints = {
    "`train` has one or more equally long rows of numbers between −1,000,000 and 1,000,000.": (
        lambda train: is_matrix(train)
    ),
    "`test` has one or more such rows, as long as those of `train`.": (
        lambda train, test: is_matrix(test, columns=len(train[0]))
    ),
    "A training column is either constant, or spans at least 1e-9.": (
        lambda train: all(not 0 < max(c) - min(c) < 1e-9 for c in zip(*train))
    ),
    "Use the population standard deviation: divide by n.": None,
}


def cases(draw):
    def column(n, low=-3, high=3):
        while len(set(values := draw.vector(n, low, high))) < n:
            pass
        return values

    def rows(*columns):
        return [list(row) for row in zip(*columns)]

    def table(n, d, low=-3, high=3):
        return rows(*(column(n, low, high) for _ in range(d)))

    def case(train, m=2, low=-3, high=3):
        return dict(train=train, test=draw.matrix(m, len(train[0]), low, high))

    n = draw.size(3, 6)
    constant = draw.exact(1, 9)
    same = table(3, 2)

    yield "one feature", case(table(n, 1))
    yield "more rows than features", case(table(n + 1, 2))
    yield "more features than rows", case(table(3, 4))
    yield "square tables", case(table(3, 3), 3)
    yield "two training rows", case(table(2, 2))
    yield "one training row", case([[constant, draw.exact(-3, -1)]])
    yield "one test row", case(table(n, 2), 1)
    yield "more test rows than training rows", case(table(3, 2), 5)
    yield "test rows far above the training rows", case(table(n, 2), 2, 20, 50)
    yield "test rows equal to the training rows", dict(train=same, test=[[*row] for row in same])
    yield "constant training column", case(rows([constant] * 4, column(4)))
    yield "constant last column", case(rows(column(4), [-constant] * 4))
    # Three of any of these add up to a float whose third is not quite the value itself.
    small, large = draw.choice([0.1, 0.2, 0.4, 0.7, 0.8]), draw.choice([50000.2, 50000.3, 50000.7])
    yield "a constant whose mean is rounded", case(rows([small] * 3, column(3)))
    yield "a large constant whose mean is rounded", case(rows([large] * 3))
    yield "column of zeros", case(rows([0.0] * 3, column(3)))
    yield "constant test column", dict(train=table(n, 1), test=[[constant], [constant]])
    yield "features in different units", case(rows(column(n, 1, 6), column(n, 1e5, 9e5)))
    yield "tiny spread", case(table(n, 1, -5e-7, 5e-7), 2, -5e-7, 5e-7)
    yield "a spread near the limit", case([[0.0], [draw.number(1.1e-9, 1.9e-9)]], 1, -5e-9, 5e-9)
    yield "far from zero", case([[1000 + v] for v in draw.sample(range(20), 4)], 2, 990, 1030)
    yield "a small spread on a huge mean", case([[900000 + v] for v in column(4, -1, 1)])
    yield "all negative", case(table(n, 2, -9, -1))
    yield "whole numbers", dict(train=rows(draw.sample(range(20), 4)), test=[[draw.randint(0, 30)]])
    yield "a yes-or-no feature", case(rows([0.0, 1.0, 0.0, 0.0], column(4)))
    yield "one outlier", case(rows([*column(n), draw.number(200, 900)]))
    yield "a larger table", case(table(draw.size(8, 12), 3), 3)
