from judge.kit import Example, is_matrix, is_vector

examples = [
    Example(
        "Every score is 0, so the gates are half open and the candidate is 0. The memory halves "
        "from 2 to 1, and the output is 0.5 × tanh(1).",
        x=[1.0],
        h=[0.0],
        c=[2.0],
        w_ih=[[0.0], [0.0], [0.0], [0.0]],
        w_hh=[[0.0], [0.0], [0.0], [0.0]],
        bias=[0.0, 0.0, 0.0, 0.0],
    ),
    Example(
        "The biases shut the input gate, open the forget gate and shut the output gate. The cell "
        "carries its 3 onward almost untouched, and shows next to nothing.",
        x=[1.0],
        h=[0.5],
        c=[3.0],
        w_ih=[[1.0], [1.0], [1.0], [1.0]],
        w_hh=[[1.0], [1.0], [1.0], [1.0]],
        bias=[-6.0, 6.0, 0.0, -6.0],
    ),
    Example(
        "With two units, the rows come in pairs: i, i, f, f, g, g, o, o. The first unit keeps its "
        "memory of 5 and adds tanh(1) ≈ 0.76. The second forgets, and stores only tanh(−1).",
        x=[1.0],
        h=[0.0, 0.0],
        c=[5.0, 5.0],
        w_ih=[[20.0], [20.0], [20.0], [-20.0], [1.0], [-1.0], [20.0], [20.0]],
        w_hh=[[0.0, 0.0]] * 8,
        bias=[0.0] * 8,
    ),
]

constraints = {
    "`x` and `h` are lists of one or more numbers, and `c` is as long as `h`. Every number in the "
    "input is between −1,000,000 and 1,000,000.": (
        lambda x, h, c: is_vector(x) and is_vector(h) and is_vector(c, len(h))
    ),
    "`w_ih` has `4 * len(h)` rows, each as long as `x`.": (
        lambda x, h, w_ih: is_matrix(w_ih, 4 * len(h), len(x))
    ),
    "`w_hh` has `4 * len(h)` rows, each as long as `h`.": (
        lambda h, w_hh: is_matrix(w_hh, 4 * len(h), len(h))
    ),
    "`bias` has `4 * len(h)` numbers.": lambda h, bias: is_vector(bias, 4 * len(h)),
}


def cases(draw):
    def cell(d, n, **given):
        state = dict(x=draw.vector(d, -2, 2), h=draw.vector(n, -1, 1), c=draw.vector(n))
        weights = dict(w_ih=draw.matrix(4 * n, d, -1, 1), w_hh=draw.matrix(4 * n, n, -1, 1))
        return dict(**state, **weights, bias=draw.vector(4 * n, -1, 1)) | given

    def forced(**scores):
        return cell(2, 1, bias=[scores.get(block, draw.number(-1, 1)) for block in "ifgo"])

    def zeros(rows, columns):
        return [[0.0] * columns for _ in range(rows)]

    yield "one input and one unit", cell(1, 1)
    yield "more inputs than units", cell(draw.size(2, 4), 1)
    yield "more units than inputs", cell(1, 2)
    yield "as many inputs as units", cell(2, 2)
    yield "three units", cell(2, 3)
    yield "four units, as many as there are blocks", cell(1, 4)
    yield "the first step, from zero states", cell(2, 2, h=[0.0, 0.0], c=[0.0, 0.0])
    yield "an input of zeros", cell(2, 2, x=[0.0, 0.0])
    yield "no bias", cell(3, 2, bias=[0.0] * 8)
    yield "bias alone", cell(1, 2, w_ih=zeros(8, 1), w_hh=zeros(8, 2))
    yield "no recurrent weights", cell(2, 1, w_hh=zeros(4, 1))
    yield "input gate shut", forced(i=-30.0)
    yield "forget gate shut", forced(f=-30.0)
    yield "output gate shut", forced(o=-30.0)
    yield "memory carried unchanged", forced(i=-30.0, f=30.0)
    yield "every gate open", forced(i=30.0, f=30.0, o=30.0)
    yield "a negative candidate", forced(g=-8.0)
    yield "a memory far beyond 1", cell(1, 2, c=[draw.number(20, 90), draw.number(-90, -20)])
    yield "hugely negative gate scores", forced(i=-2000.0, o=-3000.0)
    yield "huge scores of both signs", forced(i=2000.0, f=-2000.0, g=-3000.0, o=1000.0)
    yield "a huge candidate score", forced(f=4000.0, g=3000.0)
