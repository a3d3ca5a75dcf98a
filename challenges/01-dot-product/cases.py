from judge.kit import Example, is_vector

examples = [
    Example(
        "Three products, then one sum: 1 × 4 + 2 × 5 + 3 × 6 = 32.",
        a=[1.0, 2.0, 3.0],
        b=[4.0, 5.0, 6.0],
    ),
    Example(
        "The products −2 and 2 cancel. Draw the two arrows: they meet at a right angle.",
        a=[2.0, 1.0],
        b=[-1.0, 2.0],
    ),
    Example(
        "A vector of zeros with a single 1 picks out one element of the other, sign and all.",
        a=[7.0, -2.5, 4.0],
        b=[0.0, 1.0, 0.0],
    ),
]

constraints = {
    "`a` is a list of one or more numbers, each between −1,000,000 and 1,000,000.": (
        lambda a: is_vector(a)
    ),
    "`b` is a list of such numbers, as long as `a`.": lambda a, b: is_vector(b, len(a)),
    "Use plain Python. There is no numpy.": None,
}


def cases(draw):
    def pair(first=(-3, 3), second=(-3, 3), n=None):
        n = n or draw.size(3, 6)
        return dict(a=draw.vector(n, *first), b=draw.vector(n, *second))

    x, y = draw.exact(1, 4), draw.exact(5, 9)
    v = draw.vector(draw.size(3, 5))
    yield "all positive", pair((1, 5), (1, 5))
    yield "mixed signs", pair()
    yield "all negative", pair((-5, -1), (-5, -1))
    yield "negative result", pair((1, 5), (-5, -1))
    yield "one element", pair((1, 5), (-5, -1), n=1)
    yield "two elements", pair(n=2)
    yield "whole numbers", dict(a=draw.sample(range(-9, 10), 4), b=draw.sample(range(-9, 10), 4))
    yield "fractions below one", pair((0.1, 0.9), (0.1, 0.9))
    yield "first vector is zero", dict(a=[0.0] * 3, b=draw.vector(3))
    yield "second vector is zero", dict(a=draw.vector(3), b=[0.0] * 3)
    yield "a zero in the middle", dict(a=[x, 0.0, y], b=draw.vector(3, 1, 5))
    yield "at a right angle", dict(a=[x, y], b=[-y, x])
    yield "a vector with itself", dict(a=v, b=list(v))
    yield "a vector with its opposite", dict(a=v, b=[-item for item in v])
    yield "only the first position counts", dict(a=draw.vector(3, 1, 5), b=[1.0, 0.0, 0.0])
    yield "only the last position counts", dict(a=[0.0, 0.0, 1.0], b=draw.vector(3, 1, 5))
    yield "repeated values in a", dict(a=[x, y, x], b=draw.sample(range(1, 10), 3))
    yield "repeated values in b", dict(a=draw.sample(range(1, 10), 3), b=[y, y, x])
    yield "equal products", dict(a=[x, y, x], b=[y, x, y])
    yield "a weighted average", dict(a=draw.distribution(4), b=draw.vector(4, 10, 90))
    yield "large values", pair((1000, 9000), (1000, 9000))
    yield "small values", pair((0.001, 0.009), (0.001, 0.009))
    yield "long vectors", pair(n=draw.size(16, 24))
