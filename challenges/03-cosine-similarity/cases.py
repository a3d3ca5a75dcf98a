import math

from judge.kit import Example, is_number, is_vector

examples = [
    Example(
        "The dot product is 24 and both norms are 5, which gives 24 / 25.",
        a=[3.0, 4.0],
        b=[4.0, 3.0],
    ),
    Example(
        "`b` is ten times as long as `a` and points the opposite way. Only the direction counts.",
        a=[1.0, 2.0, 2.0],
        b=[-10.0, -20.0, -20.0],
    ),
    Example(
        "The norm of `a` is 0, so `eps` stands in for it. The dot product is 0, and so is the "
        "answer.",
        a=[0.0, 0.0],
        b=[1.0, 2.0],
    ),
]

constraints = {
    "`a` and `b` are equally long lists of one or more numbers, each between −1,000,000 and "
    "1,000,000.": lambda a, b: is_vector(a) and is_vector(b, len(a)),
    "`eps` is from 1e-12 to 100, and defaults to 1e-8.": lambda eps: is_number(eps, 1e-12, 100),
}


def closest_valid(expected, got, a, b, eps):
    one_floor = sum(x * y for x, y in zip(a, b)) / max(math.hypot(*a) * math.hypot(*b), eps)
    return min(expected, one_floor, key=lambda valid: abs(valid - got))


def cases(draw):
    def pair(first=(-3, 3), second=(-3, 3), n=None, **given):
        n = n or draw.size(2, 6)
        return dict(a=draw.vector(n, *first), b=draw.vector(n, *second), **given)

    x, y = draw.exact(1, 4), draw.exact(5, 9)
    v = draw.vector(draw.size(2, 5), 1, 5)
    yield "mixed signs", pair(n=draw.size(3, 6))
    yield "an acute angle", pair((1, 5), (1, 5))
    yield "an obtuse angle", pair((1, 5), (-5, -1))
    yield "all negative", pair((-5, -1), (-5, -1))
    yield "identical vectors", dict(a=v, b=list(v))
    yield "same direction, different lengths", dict(a=[x, y], b=[4 * x, 4 * y])
    yield "opposite directions", dict(a=v, b=[-2 * item for item in v])
    yield "a right angle", dict(a=[x, y], b=[-y, x])
    yield "nearly parallel", dict(a=[x, y], b=[x + 0.25, y])
    yield "one element", pair((1, 5), (-5, -1), n=1)
    yield "word counts", dict(a=draw.sample(range(9), 4), b=draw.sample(range(9), 4))
    yield "elements that add up to zero", dict(a=[x, -x], b=[y, x])
    yield "first vector is zero", dict(a=[0.0] * 3, b=draw.vector(3))
    yield "second vector is zero", dict(a=draw.vector(3), b=[0.0] * 3)
    yield "both vectors are zero", dict(a=[0.0] * (n := draw.size(2, 9)), b=[0.0] * n)
    yield "norms below one", pair((0.1, 0.3), (0.1, 0.3))
    yield "very different lengths", pair((1000, 9000), (0.001, 0.009))
    yield "short, but above eps", pair((0.0001, 0.0009), (0.0001, 0.0009))
    yield "one norm just above eps", pair((2e-8, 6e-8), (1, 5))
    yield "first norm below eps", pair((1e-9, 3e-9), (0.1, 0.4), n=2)
    yield "second norm below eps", pair((0.1, 0.4), (1e-9, 3e-9), n=2)
    yield "large eps that changes nothing", pair((1, 5), (1, 5), eps=0.5)
    yield "large eps above both norms", pair((0.1, 0.5), (0.1, 0.5), n=3, eps=draw.number(2, 5))
    yield "tiny eps", pair((1e-10, 9e-10), (1, 5), eps=1e-12)
    yield "longer vectors", pair(n=draw.size(16, 24))
