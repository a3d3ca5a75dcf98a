from judge.kit import Example, is_matrix, is_number

examples = [
    Example(
        "The frozen layer copies its input. `a` squeezes that to the single number 1 + 2 = 3, and "
        "`b` spreads it out as `[3, -3]`, which is added on.",
        x=[[1.0, 2.0]],
        weight=[[1.0, 0.0], [0.0, 1.0]],
        a=[[1.0, 1.0]],
        b=[[1.0], [-1.0]],
        alpha=1.0,
    ),
    Example(
        "A new adapter has `b` all zeros. Whatever `a` and `alpha` are, the layer behaves as it "
        "did before.",
        x=[[1.0, 2.0], [0.0, -1.0]],
        weight=[[3.0, 4.0]],
        a=[[0.5, -2.0]],
        b=[[0.0]],
        alpha=16.0,
    ),
    Example(
        "The rank is 2, so the scale is 8 / 2 = 4. The frozen path gives 6 and the adapter gives "
        "1 + 3 = 4, for a total of 6 + 4 × 4.",
        x=[[1.0, 2.0, 3.0]],
        weight=[[1.0, 1.0, 1.0]],
        a=[[1.0, 0.0, 0.0], [0.0, 0.0, 1.0]],
        b=[[1.0, 1.0]],
        alpha=8.0,
    ),
]

constraints = {
    "`x`, `weight`, `a` and `b` are non-empty matrices of numbers between −1,000 and 1,000.": (
        lambda x, weight, a, b: all(
            is_matrix(m, None, None, -1000, 1000) for m in (x, weight, a, b)
        )
    ),
    "The rows of `weight` and of `a` are as long as those of `x`.": (
        lambda x, weight, a: len(x[0]) == len(weight[0]) == len(a[0])
    ),
    "`b` has a row for each row of `weight`, and a column for each row of `a`.": (
        lambda weight, a, b: is_matrix(b, len(weight), len(a))
    ),
    "`alpha` is a number from 0 to 1,000.": lambda alpha: is_number(alpha, 0, 1000),
}


def cases(draw):
    def case(batch, inputs, outputs, r, **given):
        drawn = dict(
            x=draw.matrix(batch, inputs),
            weight=draw.matrix(outputs, inputs),
            a=draw.matrix(r, inputs, -1, 1),
            b=draw.matrix(outputs, r, -1, 1),
            alpha=draw.number(4.5, 9),
        )
        return drawn | given

    def whole(rows, columns):
        return [draw.sample(range(-4, 5), columns) for _ in range(rows)]

    yield "rank one", case(1, 3, 2, 1)
    yield "rank two", case(1, 3, 4, 2)
    yield "rank three", case(1, draw.size(4, 5), 4, 3)
    yield "one number each", case(1, 1, 1, 1)
    yield "one input feature", case(2, 1, 3, 2)
    yield "one output feature", case(2, 3, 1, 2)
    yield "square weight", case(2, 3, 3, 2)
    yield "everything square", case(2, 2, 2, 2)
    yield "more outputs than inputs", case(2, 2, draw.size(3, 5), 1)
    yield "more inputs than outputs", case(1, draw.size(5, 7), 3, 2)
    yield "rank above the layer's size", case(1, 2, 2, 4)
    yield "a larger batch", case(draw.size(4, 6), 3, 2, 2)
    yield "a new adapter, with b at zero", case(2, 3, 2, 2, b=[[0.0] * 2] * 2)
    yield "a at zero", case(1, 3, 2, 1, a=[[0.0] * 3])
    yield "the adapter alone", case(1, 3, 2, 2, weight=[[0.0] * 3] * 2)
    yield "alpha of zero", case(1, 3, 2, 2, alpha=0.0)
    yield "alpha equal to the rank", case(1, 3, 3, 2, alpha=2.0)
    yield "alpha below the rank", case(1, 3, 3, 2, alpha=draw.number(0.2, 0.9))
    yield "large alpha", case(1, 3, 2, 2, alpha=draw.number(64, 256))
    x, a = draw.matrix(1, 3, 1, 3), draw.matrix(2, 3, -1, -0.2)
    yield "negative numbers in the bottleneck", case(1, 3, 2, 2, x=x, a=a)
    yield "a tiny update", case(1, 3, 2, 2, b=draw.matrix(2, 2, -0.002, 0.002))
    alpha = draw.choice([3, 5, 7])
    yield "whole numbers", case(2, 3, 2, 2, x=whole(2, 3), a=whole(2, 3), alpha=alpha)
