from judge.kit import Example, is_matrix, is_number, is_vector

examples = [
    Example(
        "One feature and three examples. The loss looks at the last example only, yet the other "
        "two get gradients, because they set the standard that it is measured by.",
        x=[[0.0], [3.0], [6.0]],
        gamma=[2.0],
        grad_y=[[0.0], [0.0], [1.0]],
    ),
    Example(
        "Columns are independent. The first has equal gradients, which add up in `grad_beta` and "
        "leave nothing for `x`. The second gets just what it did in the example above.",
        x=[[-1.0, 0.0], [0.0, 3.0], [1.0, 6.0]],
        gamma=[1.0, 2.0],
        grad_y=[[1.0, 0.0], [1.0, 0.0], [1.0, 1.0]],
    ),
    Example(
        "A `gamma` of 0 lets no gradient through to `x`. But `grad_gamma` isn't 0, so the layer "
        "can learn to open. Some ResNets are initialized this way.",
        x=[[1.0], [5.0]],
        gamma=[0.0],
        grad_y=[[1.0], [3.0]],
    ),
]

constraints = {
    "`x` has two or more equally long rows of numbers between −1,000,000 and 1,000,000.": (
        lambda x: is_matrix(x) and len(x) >= 2
    ),
    "`gamma` has one such number for each column, and `grad_y` has the shape of `x`.": (
        lambda x, gamma, grad_y: (
            is_vector(gamma, len(x[0])) and is_matrix(grad_y, len(x), len(x[0]))
        )
    ),
    "`eps` is from 1e-12 to 100, and defaults to 1e-5.": lambda eps: is_number(eps, 1e-12, 100),
    "Use exact derivatives, not finite differences.": None,
}


def cases(draw):
    def column(n, low=-3, high=3):
        while max(values := draw.vector(n, low, high)) - min(values) < (high - low) / 4:
            pass
        return values

    def case(*columns, **given):
        n, d = len(columns[0]), len(columns)
        x = [list(row) for row in zip(*columns)]
        return dict(x=x, gamma=draw.vector(d, 0.5, 2.5), grad_y=draw.matrix(n, d)) | given

    def table(n, d, **given):
        return case(*(column(n) for _ in range(d)), **given)

    pull = draw.exact(1, 3)

    yield "one feature", table(draw.size(3, 6), 1)
    yield "more examples than features", table(draw.size(3, 5), 2)
    yield "more features than examples", table(3, 4)
    yield "a square batch", table(3, 3)
    yield "two examples", table(2, 2, eps=draw.number(0.05, 0.5))
    yield "gamma all ones", table(3, 2, gamma=[1.0, 1.0])
    yield "negative gamma", table(3, 2, gamma=draw.vector(2, -2.5, -0.5))
    yield "zero in gamma", table(3, 2, gamma=[0.0, draw.number(1.2, 2)])
    yield "a constant feature", case([draw.exact(1, 9)] * 4, column(4))
    yield "a repeated example", case([pull, -1.0, pull, 0.0], [2.0, -pull, 2.0, 1.0])
    yield "an example equal to the mean", case([2 - pull, 2.0, 2 + pull])
    yield "features on different scales", case(column(3, -0.4, 0.4), column(3, -400, 400))
    yield "far from zero", case([100 + v for v in draw.sample(range(9), 4)])
    yield "a small spread on a huge mean", case([900000 + v for v in column(4, -1, 1)])
    yield "whole numbers", case(draw.sample(range(-9, 10), 3), gamma=[2], grad_y=[[1], [0], [-3]])
    yield "spread close to eps", case(column(4, -0.005, 0.005))
    yield "large eps", table(3, 2, eps=draw.number(0.5, 2))
    yield "tiny eps", case(column(4, -0.005, 0.005), eps=1e-12)
    yield (
        "a gradient for one example only",
        table(3, 2, grad_y=[[0.0, 0.0], draw.vector(2), [0.0, 0.0]]),
    )
    yield "a gradient for one feature only", table(3, 2, grad_y=[[0.0, v] for v in column(3)])
    yield "the same gradient for every example", table(3, 2, grad_y=[[pull, -1.0]] * 3)
    yield "a larger batch", table(draw.size(7, 9), 3)
