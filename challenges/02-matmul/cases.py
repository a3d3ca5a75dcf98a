from judge.kit import Example, is_matrix

examples = [
    Example(
        "The top left entry pairs the row `[1, 2]` with the column `[5, 7]`: 1 × 5 + 2 × 7 = 19.",
        a=[[1.0, 2.0], [3.0, 4.0]],
        b=[[5.0, 6.0], [7.0, 8.0]],
    ),
    Example(
        "The same matrices in the other order give a different product.",
        a=[[5.0, 6.0], [7.0, 8.0]],
        b=[[1.0, 2.0], [3.0, 4.0]],
    ),
    Example(
        "2 × 3 times 3 × 1 gives 2 × 1. The shared size, 3, is summed away, and each row of the "
        "result is still a list.",
        a=[[1.0, 0.0, 2.0], [0.0, 3.0, -1.0]],
        b=[[4.0], [5.0], [6.0]],
    ),
]

constraints = {
    "`a` and `b` are matrices with at least one row and one column, of numbers between −1,000,000 "
    "and 1,000,000.": lambda a, b: is_matrix(a) and is_matrix(b),
    "`b` has as many rows as `a` has columns.": lambda a, b: len(b) == len(a[0]),
    "No side of either matrix is longer than 50.": (
        lambda a, b: max(len(a), len(b), len(b[0])) <= 50
    ),
}


def cases(draw):
    def shaped(n, m, p, low=-3, high=3):
        return dict(a=draw.matrix(n, m, low, high), b=draw.matrix(m, p, low, high))

    def whole(rows, columns):
        return [draw.sample(range(-9, 10), columns) for _ in range(rows)]

    identity = [[float(i == j) for j in range(3)] for i in range(3)]
    rotation = [*identity[1:], identity[0]]
    row, x = draw.vector(3), draw.exact(1, 5)
    yield "two by two", shaped(2, 2, 2)
    yield "three by three", shaped(3, 3, 3)
    yield "one by one", shaped(1, 1, 1, 1, 5)
    yield "row times column", shaped(1, draw.size(2, 5), 1)
    yield "column times row", shaped(2, 1, draw.size(3, 5))
    yield "matrix times column", shaped(draw.size(2, 4), 3, 1)
    yield "row times matrix", shaped(1, 2, draw.size(3, 5))
    yield "wide times tall", shaped(2, draw.size(3, 5), 2)
    yield "tall times wide", shaped(3, 2, 3)
    yield "three growing sizes", shaped(2, 3, 4)
    yield "three shrinking sizes", shaped(4, 3, 2)
    yield "identity on the left", dict(a=identity, b=draw.matrix(3, 2))
    yield "identity on the right", dict(a=draw.matrix(2, 3), b=identity)
    yield "reordering the rows", dict(a=rotation, b=draw.matrix(3, 2))
    yield "a row of zeros", dict(a=[[0.0, 0.0], draw.vector(2)], b=draw.matrix(2, 3))
    yield "a matrix of zeros", dict(a=draw.matrix(3, 2), b=[[0.0, 0.0], [0.0, 0.0]])
    yield "repeated rows", dict(a=[row, draw.vector(3), list(row)], b=draw.matrix(3, 2))
    yield "repeated values in a row", dict(a=[[x, x, -x]], b=draw.matrix(3, 2))
    yield "whole numbers", dict(a=whole(2, 3), b=whole(3, 2))
    yield "all negative", shaped(2, 2, 3, -5, -1)
    yield "large values", shaped(2, 3, 2, 1000, 9000)
    yield "small values", shaped(2, 2, 2, 0.001, 0.009)
    yield "larger matrices", shaped(draw.size(3, 5), 6, draw.size(4, 5))
