from judge.kit import Example, is_matrix, is_vector

examples = [
    Example(
        "One hidden unit. Its gate score is 1 and its value is 10, and SiLU(1) is about 0.731.",
        x=[1.0],
        w_gate=[[1.0]],
        w_up=[[10.0]],
        w_down=[[1.0]],
    ),
    Example(
        "`w_down` is the identity, so you see the hidden units. Both have a value of 3. A score of "
        "8 multiplies the first by about 8, and a score of −8 all but silences the second.",
        x=[2.0, 1.0],
        w_gate=[[4.0, 0.0], [-4.0, 0.0]],
        w_up=[[1.0, 1.0], [1.0, 1.0]],
        w_down=[[1.0, 0.0], [0.0, 1.0]],
    ),
    Example(
        "Two inputs widen to three units, each with a value of 1. The gate scores are 1, −1 and 0, "
        "which SiLU turns into about 0.731, −0.269 and 0. The one output adds them up.",
        x=[1.0, -1.0],
        w_gate=[[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]],
        w_up=[[1.0, 0.0], [1.0, 0.0], [1.0, 0.0]],
        w_down=[[1.0, 1.0, 1.0]],
    ),
]

constraints = {
    "`x` is a list of one or more numbers. Every number in the input is between −1,000,000 and "
    "1,000,000.": lambda x: is_vector(x),
    "`w_gate` and `w_up` have the same number of rows, at least one, each as long as `x`.": (
        lambda x, w_gate, w_up: (
            is_matrix(w_gate, None, len(x)) and is_matrix(w_up, len(w_gate), len(x))
        )
    ),
    "`w_down` has at least one row, and a column for each row of `w_gate`.": (
        lambda w_gate, w_down: is_matrix(w_down, None, len(w_gate))
    ),
}


def cases(draw):
    def network(d, m, p, **given):
        w_gate, w_up = draw.matrix(m, d, -1.5, 1.5), draw.matrix(m, d, -1.5, 1.5)
        w_down = draw.matrix(p, m, -1.5, 1.5)
        return dict(x=draw.vector(d, -2, 2), w_gate=w_gate, w_up=w_up, w_down=w_down) | given

    def gated(*ranges):
        w_gate = [draw.vector(2, low, high) for low, high in ranges]
        return network(2, len(ranges), 2, x=draw.vector(2, 1, 2), w_gate=w_gate)

    def whole(rows, columns):
        return [draw.sample([-2, -1, 1, 2, 3], columns) for _ in range(rows)]

    shared = draw.matrix(3, 2)
    yield "widen, then narrow", network(2, draw.size(3, 6), 2)
    yield "square matrices", network(2, 2, 2)
    yield "a hidden layer narrower than the input", network(3, 2, 3)
    yield "more outputs than inputs", network(2, 3, 4)
    yield "one output", network(3, 2, 1)
    yield "one input", network(1, draw.size(2, 4), 2)
    yield "one hidden unit", network(2, 1, 2)
    yield "one of everything", network(1, 1, 1, x=[draw.number(1, 2)])
    yield "an input of zeros", network(2, 3, 2, x=[0.0, 0.0])
    yield "gate scores of zero", network(2, 2, 2, w_gate=[[0.0, 0.0], [0.0, 0.0]])
    yield "identity on the way down", network(3, 2, 2, w_down=[[1.0, 0.0], [0.0, 1.0]])
    yield "the same weights for gate and value", network(2, 3, 2, w_gate=shared, w_up=shared)
    yield "positive gate scores", gated((0.2, 1), (1, 3))
    yield "slightly negative gate scores", gated((-0.6, -0.2), (-1, -0.5))
    yield "nearly shut gates", gated((-3, -2), (-3, -2))
    yield "gate scores close to zero", gated((0.001, 0.01), (-0.01, -0.001))
    yield "a hugely negative gate score", gated((-2000, -1000), (0.2, 1))
    yield "a hugely positive gate score", gated((0.2, 1), (1000, 2000))
    yield "large values", network(2, 2, 2, w_up=draw.matrix(2, 2, -900, 900))
    yield "whole numbers", dict(x=[1, -2], w_gate=whole(3, 2), w_up=whole(3, 2), w_down=whole(2, 3))
    yield "a wider network", network(3, draw.size(6, 8), 3)
