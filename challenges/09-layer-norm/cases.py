from judge.kit import Example, is_number, is_vector

examples = [
    Example(
        "With `gamma` all 1 and `beta` all 0 this is bare normalization: the result is centred on "
        "0 and has a variance of almost exactly 1.",
        x=[1.0, 2.0, 3.0, 4.0],
        gamma=[1.0, 1.0, 1.0, 1.0],
        beta=[0.0, 0.0, 0.0, 0.0],
    ),
    Example(
        "Two values lie symmetrically about their mean, so they land near −1 and 1 however far "
        "apart they began.",
        x=[0.0, 10.0],
        gamma=[1.0, 1.0],
        beta=[0.0, 0.0],
    ),
    Example(
        "The variance is 0. This is what `eps` is for: without it you would divide 0 by 0.",
        x=[7.0, 7.0, 7.0],
        gamma=[1.0, 1.0, 1.0],
        beta=[0.0, 0.0, 0.0],
    ),
]

constraints = {
    "`x` is a list of one or more numbers, each between −1,000,000 and 1,000,000.": (
        lambda x: is_vector(x)
    ),
    "`gamma` and `beta` are lists of such numbers, as long as `x`. Scale first, shift second.": (
        lambda x, gamma, beta: is_vector(gamma, len(x)) and is_vector(beta, len(x))
    ),
    "`eps` is from 1e-12 to 100, defaults to 1e-5, and goes inside the square root.": (
        lambda eps: is_number(eps, 1e-12, 100)
    ),
    "Use the population variance: divide by n, not by n − 1.": None,
    "Use `math` and plain lists. There is no numpy.": None,
}


def cases(draw):
    def case(x, **given):
        n = len(x)
        return dict(x=x, gamma=draw.vector(n, 0.5, 2.5), beta=draw.vector(n, -2, 2)) | given

    def some(low=-3, high=3):
        return draw.vector(draw.size(3, 6), low, high)

    yield "bare normalization", case(draw.vector(4), gamma=[1.0] * 4, beta=[0.0] * 4)
    yield "scale only", case(draw.vector(3), beta=[0.0] * 3)
    yield "shift only", case(draw.vector(3), gamma=[1.0] * 3)
    yield "scale and shift", case(some())
    yield "two elements", case([draw.number(-3, -1), draw.number(1, 3)])
    yield "one element", case([draw.exact(1, 9)])
    yield "constant input", case([draw.exact(1, 9)] * 4)
    yield "all zeros", case([0.0] * 3)
    yield "all negative", case(some(-9, -1))
    yield "whole numbers", case(draw.sample(range(-9, 10), 4))
    yield "repeated values", case([draw.exact(1, 3)] * 3 + [draw.exact(-3, 0)])
    yield "one outlier", case([*some(-1, 1), draw.number(50, 90)])
    yield "far from zero", case([100 + v for v in draw.sample(range(9), 4)])
    yield "wide spread", case(some(-9000, 9000))
    yield "spread close to eps", case(some(-0.005, 0.005))
    yield "spread far below eps", case(some(-0.00005, 0.00005))
    yield "large eps", case(some(), eps=draw.number(0.5, 2))
    yield "tiny eps", case(some(-0.005, 0.005), eps=1e-12)
    yield "negative gamma", case(draw.vector(3), gamma=draw.vector(3, -2.5, -0.5))
    yield "zero in gamma", case(draw.vector(3), gamma=[draw.number(1, 2), 0.0, draw.number(1, 2)])
    yield "longer vector", case(draw.vector(draw.size(16, 24)))
