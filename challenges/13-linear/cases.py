from judge.kit import Example, is_matrix, is_vector

examples = [
    Example(
        "One example, two inputs and three neurons. The first copies an input, the second adds "
        "the two, and the third subtracts them and adds its bias of 10.",
        x=[[2.0, 3.0]],
        weight=[[1.0, 0.0], [1.0, 1.0], [1.0, -1.0]],
        bias=[0.0, 0.0, 10.0],
    ),
    Example(
        "Both examples meet the same weights. The first is all zeros, so it comes out as the bias. "
        "The second picks out the first weight of each neuron, 1 and 3.",
        x=[[0.0, 0.0], [1.0, 0.0]],
        weight=[[1.0, 2.0], [3.0, 4.0]],
        bias=[0.5, -0.5],
    ),
    Example(
        "With one input and one output the layer is a straight line. This one turns Celsius into "
        "Fahrenheit.",
        x=[[0.0], [100.0], [-40.0]],
        weight=[[1.8]],
        bias=[32.0],
    ),
]

constraints = {
    "`x` is a matrix of 1 to 50 rows, and every number in the input is between −1,000,000 and "
    "1,000,000.": lambda x: is_matrix(x) and len(x) <= 50,
    "`weight` has 1 to 50 rows, each as long as a row of `x`.": (
        lambda x, weight: is_matrix(weight, None, len(x[0])) and len(weight) <= 50
    ),
    "`bias` has one number for each row of `weight`.": (
        lambda weight, bias: is_vector(bias, len(weight))
    ),
}


def cases(draw):
    def layer(n, m, p, low=-3, high=3, **given):
        x, weight = draw.matrix(n, m, low, high), draw.matrix(p, m, low, high)
        return dict(x=x, weight=weight, bias=draw.vector(p, low, high)) | given

    def whole(rows, columns):
        return [draw.sample(range(-9, 10), columns) for _ in range(rows)]

    row = draw.vector(2)
    yield "more outputs than inputs", layer(2, 3, 4)
    yield "fewer outputs than inputs", layer(3, 4, 2)
    yield "square weights", layer(3, 2, 2)
    yield "all three sizes equal", layer(2, 2, 2)
    yield "as many examples as outputs", layer(3, 2, 3)
    yield "one example", layer(1, draw.size(2, 5), 2)
    yield "one input", layer(2, 1, draw.size(3, 5))
    yield "one output", layer(draw.size(2, 4), 3, 1)
    yield "one of everything", layer(1, 1, 1, 1, 5)
    yield "zero bias", layer(2, 3, 2, bias=[0.0, 0.0])
    yield "zero weights", layer(2, 3, 2, weight=[[0.0] * 3, [0.0] * 3])
    yield "an example of zeros", layer(2, 2, 3, x=[draw.vector(2), [0.0, 0.0]])
    yield "identity weights", layer(3, 2, 2, weight=[[1.0, 0.0], [0.0, 1.0]])
    yield "one-hot examples", layer(2, 3, 2, x=[[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]])
    yield "negative outputs", layer(2, 2, 3, -5, -1, x=draw.matrix(2, 2, 1, 5))
    yield "repeated examples", layer(3, 2, 2, x=[row, draw.vector(2), list(row)])
    yield "same weights, different biases", layer(2, 2, 2, weight=[row, list(row)])
    yield "whole numbers", dict(x=whole(2, 3), weight=whole(2, 3), bias=whole(1, 2)[0])
    yield "large values", layer(2, 3, 2, 100, 900)
    yield "small values", layer(2, 2, 3, 0.001, 0.009)
    yield "a larger batch", layer(draw.size(6, 9), 3, 2)
    yield "a wider layer", layer(2, draw.size(5, 7), 4)
