from itertools import pairwise

from judge.kit import Example, is_matrix, is_number, is_vector

examples = [
    Example(
        "One layer, so no ReLU. The prediction is 2 against a target of 3, which makes the loss 1 "
        "and its gradient −2. The weight moves twice as far as the bias, because its input is 2.",
        layers=[([[1.0]], [0.0])],
        x=[[2.0]],
        y=[[3.0]],
        lr=0.125,
    ),
    Example(
        "The hidden units get 1 and −1, and ReLU switches the second off. Nothing that leads into "
        "it or out of it changes.",
        layers=[([[1.0], [-1.0]], [0.0, 0.0]), ([[2.0, 3.0]], [0.0])],
        x=[[1.0]],
        y=[[1.0]],
        lr=0.125,
    ),
    Example(
        "Two rows of two outputs make four errors, and only one of them isn't 0. It is 2, so the "
        "loss is 4 / 4. The last layer has no ReLU, and can predict a negative number.",
        layers=[([[1.0], [-1.0]], [0.0, 0.0])],
        x=[[1.0], [2.0]],
        y=[[1.0, -1.0], [2.0, -4.0]],
        lr=0.25,
    ),
]


def fit_together(layers, x):
    width = len(x[0])
    for layer in layers:
        weight, bias = layer
        if not (
            is_matrix(weight, None, width, -100, 100) and is_vector(bias, len(weight), -100, 100)
        ):
            return False
        width = len(weight)
    return True


constraints = {
    "`x` has one or more equally long rows. Every number in the input is between −100 and 100.": (
        lambda x: is_matrix(x, low=-100, high=100)
    ),
    "`layers` is a list of 1 to 6 pairs `(weight, bias)`. Each `weight` has a row for each entry "
    "of its `bias`, and a column for each number that reaches the layer.": (
        lambda layers, x: type(layers) is list and 1 <= len(layers) <= 6 and fit_together(layers, x)
    ),
    "`y` has a row for each row of `x`, and a column for each output of the last layer.": (
        lambda layers, x, y: is_matrix(y, len(x), len(layers[-1][1]), -100, 100)
    ),
    "`lr` is from 0 to 10.": lambda lr: is_number(lr, 0, 10),
}


def telling(layers, x):
    """Whether every hidden layer has units on and off, all clear of the kink."""
    for weight, bias in layers[:-1]:
        z = [[sum(w * v for w, v in zip(ws, row)) + b for ws, b in zip(weight, bias)] for row in x]
        flat = [v for row in z for v in row]
        if min(map(abs, flat)) < 0.01 or not min(flat) < 0 < max(flat):
            return False
        x = [[max(v, 0.0) for v in row] for row in z]
    return True


def cases(draw):
    def layer(ins, outs, low=-1.5, high=1.5):
        return draw.matrix(outs, ins, low, high), draw.vector(outs, low / 2, high / 2)

    def around(layers, x, **given):
        y = draw.matrix(len(x), len(layers[-1][1]))
        return dict(layers=layers, x=x, y=y, lr=draw.number(0.05, 0.5)) | given

    def case(widths, rows, low=-2, high=2, **given):
        while True:
            layers = [layer(ins, outs) for ins, outs in pairwise(widths)]
            if telling(layers, x := draw.matrix(rows, widths[0], low, high)):
                return around(layers, x, **given)

    yield "one layer, one row", case([2, 1], 1)
    yield "one layer, a batch", case([2, 1], 3)
    yield "one layer, several outputs", case([1, 3], 2)
    yield "one hidden layer, one row", case([1, 2, 1], 1)
    yield "one hidden layer, a batch", case([2, 3, 1], draw.size(2, 5))
    yield "several outputs", case([2, 3, 2], 3)
    yield "two hidden layers", case([2, 3, 2, 1], draw.size(2, 4))
    yield "four hidden layers", case([1, 2, 2, 2, 2, 1], 3)
    yield "square weights", case([2, 2, 2], 2)
    yield "bottleneck of one unit", case([3, 1, 3], 2)
    yield "wide hidden layer", case([2, draw.size(4, 7), 2], 2)
    yield "negative inputs", case([2, 2, 1], 2, -3, -0.5)
    yield "large inputs", case([2, 2, 1], 2, -90, 90, lr=0.001)
    yield "learning rate of zero", case([1, 2, 1], 2, lr=0.0)
    yield "large learning rate", case([2, 2, 2, 1], 2, lr=draw.number(2, 5))
    on, off, positive = layer(2, 2, 0.2, 1.5), layer(2, 2, -1.5, -0.2), draw.matrix(2, 2, 0.5, 2)
    yield "every hidden unit on", around([on, layer(2, 1)], positive)
    yield "every hidden unit off", around([off, layer(2, 1)], positive)
    yield "negative predictions", around([on, off], positive)
    w, v = draw.exact(0.5, 2), draw.exact(0.5, 2)
    kink = ([[w], [1.0]], [-w * v, 0.5])
    yield "hidden unit at exactly zero", around([kink, layer(2, 1, 0.5, 1.5)], [[v]], y=[[-v]])
    zeros = [([[0.0], [0.0]], [0.0, 0.0]), ([[0.0, 0.0]], [0.0])]
    yield "all parameters zero", around(zeros, draw.matrix(2, 1))
    yield "already perfect", around([([[w]], [0.5]), ([[2.0]], [1.0])], [[v]], y=[[2 * w * v + 2]])
    whole = [([[1, -2], [2, 1]], [0, 1]), ([[3, -1]], [2])]
    yield "whole numbers", around(whole, [draw.sample(range(1, 6), 2)], y=[[-20]], lr=1)
