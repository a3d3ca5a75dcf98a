from judge.kit import Example, is_matrix

examples = [
    Example(
        "One example, one output and a gradient of 1. The input's gradient is the weights, and "
        "the weights' gradient is the input.",
        x=[[2.0, 3.0]],
        weight=[[10.0, -1.0]],
        grad_y=[[1.0]],
    ),
    Example(
        "The same example twice. Each copy keeps its own row of `grad_x`, while the gradients of "
        "the shared weights and bias double.",
        x=[[2.0, 3.0], [2.0, 3.0]],
        weight=[[10.0, -1.0]],
        grad_y=[[1.0], [1.0]],
    ),
    Example(
        "Three outputs. Row `o` of `grad_weight` is the input times `grad_y[0][o]`, so the middle "
        "output, which the loss ignores, learns nothing.",
        x=[[1.0, 2.0]],
        weight=[[1.0, 0.0], [5.0, 5.0], [3.0, 4.0]],
        grad_y=[[2.0, 0.0, -1.0]],
    ),
]

constraints = {
    "`x` has one or more equally long rows of numbers between −1,000,000 and 1,000,000.": (
        lambda x: is_matrix(x)
    ),
    "`weight` has one or more rows of such numbers, each as long as a row of `x`.": (
        lambda x, weight: is_matrix(weight, columns=len(x[0]))
    ),
    "`grad_y` has such a row for each row of `x`, and a column for each row of `weight`.": (
        lambda x, weight, grad_y: is_matrix(grad_y, len(x), len(weight))
    ),
}


def cases(draw):
    def case(batch, inputs, outputs, **given):
        x, weight = draw.matrix(batch, inputs), draw.matrix(outputs, inputs)
        return dict(x=x, weight=weight, grad_y=draw.matrix(batch, outputs)) | given

    def whole(rows, columns):
        return [draw.sample(range(-5, 6), columns) for _ in range(rows)]

    pull = [draw.exact(1, 3), draw.exact(-3, -1)]

    yield "a single number everywhere", case(1, 1, 1)
    yield "one example", case(1, 3, 2)
    yield "one input feature", case(3, 1, 2)
    yield "one output", case(2, 3, 1)
    yield "a batch through a single weight", case(draw.size(2, 5), 1, 1)
    yield "a layer that widens", case(3, 2, 4)
    yield "a layer that narrows", case(3, 4, 2)
    yield "a square weight matrix", case(3, 2, 2)
    yield "as many examples as inputs", case(2, 2, 3)
    yield "as many examples as outputs", case(2, 3, 2)
    yield "all three sizes equal", case(2, 2, 2)
    yield "whole numbers", dict(x=whole(2, 3), weight=whole(2, 3), grad_y=whole(2, 2))
    yield "zero weights", case(2, 3, 2, weight=[[0.0] * 3] * 2)
    yield "zero input", case(2, 3, 2, x=[[0.0] * 3] * 2)
    yield "negative inputs", case(2, 3, 2, x=draw.matrix(2, 3, -3, -0.5))
    yield "no gradient arrives", case(2, 3, 2, grad_y=[[0.0] * 2] * 2)
    yield "a gradient for one output only", case(2, 2, 3, grad_y=[[0.0, v, 0.0] for v in pull])
    yield "a repeated example", case(3, 2, 1, x=[draw.vector(2)] * 3)
    yield "two examples that pull opposite ways", case(2, 3, 2, grad_y=[pull, [-v for v in pull]])
    yield "small gradients", case(2, 3, 2, grad_y=draw.matrix(2, 2, -0.0004, 0.0004))
    yield "a larger batch", case(draw.size(5, 7), 4, 3)
