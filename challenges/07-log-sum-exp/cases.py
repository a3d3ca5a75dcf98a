import math

from judge.kit import Example, Tolerance, is_number

# The part of the answer that takes work is small beside a large maximum.
tolerance = Tolerance(relative=1e-9, absolute=1e-9)

examples = [
    Example(
        "The answer is a little above the largest element. The smaller two add about 0.41.",
        x=[1.0, 2.0, 3.0],
    ),
    Example(
        "Two equal probabilities add up to twice as much, so the log rises by "
        "$\\ln 2 \\approx 0.69$. Computed directly, both would round to 0.",
        x=[-2000.0, -2000.0],
    ),
    Example(
        "$e^{-\\infty}$ is 0, which leaves one term, and the log undoes its exponential.",
        x=[-math.inf, 800.0],
    ),
    Example(
        "Two impossible events together are still impossible.",
        x=[-math.inf, -math.inf],
    ),
]

constraints = {
    "`x` is a list with at least one element.": lambda x: type(x) is list and len(x) > 0,
    "Each element is a number between −1,000,000 and 1,000,000, or `-math.inf`.": (
        lambda x: all(is_number(v) or v == -math.inf for v in x)
    ),
}


def cases(draw):
    def some(low=-3, high=3):
        return draw.vector(draw.size(2, 6), low, high)

    def around(centre):
        return [centre + k / 4 for k in draw.sample(range(-12, 13), draw.size(2, 5))]

    top = draw.exact(1, 5)
    yield "ordinary values", dict(x=some())
    yield "one element", dict(x=[draw.number(1, 9)])
    yield "two elements", dict(x=draw.vector(2))
    yield "all equal", dict(x=[draw.exact(-9, -1)] * 3)
    yield "the maximum appears twice", dict(x=[top, draw.exact(-3, 0), top])
    yield "a maximum of zero", dict(x=[*some(-4, -1), 0.0])
    yield "all negative", dict(x=some(-9, -1))
    yield "whole numbers", dict(x=draw.sample(range(-6, 7), 4))
    yield "logs of a whole distribution", dict(x=[math.log(p) for p in draw.distribution(3)])
    yield "small terms still count", dict(x=[draw.number(11, 13), *some(-1, 1)])
    yield "every term overflows", dict(x=around(1000))
    yield "every term underflows", dict(x=around(-1000))
    yield "only the sum overflows", dict(x=draw.vector(4, 709, 709.7))
    yield "near the upper limit", dict(x=around(900_000))
    yield "near the lower limit", dict(x=around(-900_000))
    yield "largest last, thousands apart", dict(x=[draw.number(-5000, -3000), *around(2000)])
    yield "largest first, thousands apart", dict(x=[*some(), draw.number(-9000, -5000)])
    yield "minus infinity first", dict(x=[-math.inf, *some()])
    yield "minus infinity among tiny terms", dict(x=[*around(-3000), -math.inf])
    yield "all but one are minus infinity", dict(x=[-math.inf, -math.inf, draw.number()])
    yield "all are minus infinity", dict(x=[-math.inf] * draw.size(3, 6))
    yield "a longer list", dict(x=draw.vector(draw.size(16, 30)))
