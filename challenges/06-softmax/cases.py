import math

from judge.kit import Example, is_number, is_vector

examples = [
    Example(
        "Each logit is 1 more than the last, so each probability is $e \\approx 2.72$ times the "
        "last.",
        logits=[1.0, 2.0, 3.0],
    ),
    Example(
        "The same gaps give the same answer, although `math.exp(1001.0)` overflows.",
        logits=[1001.0, 1002.0, 1003.0],
    ),
    Example(
        "Halving the temperature doubles every gap. The favourite rises from 67% to 87%.",
        logits=[1.0, 2.0, 3.0],
        temperature=0.5,
    ),
    Example(
        "The middle choice is ruled out, and the other two share everything. A logit of 0 rules "
        "nothing out.",
        logits=[0.0, -math.inf, 0.0],
    ),
]

constraints = {
    "`logits` is a list of numbers, each between −1,000,000 and 1,000,000 or else `-math.inf`.": (
        lambda logits: type(logits) is list and all(is_number(z) or z == -math.inf for z in logits)
    ),
    "At least one logit is finite.": lambda logits: is_vector([max(logits)]),
    "`temperature` is from 0.001 to 1,000, and defaults to 1.": (
        lambda temperature: is_number(temperature, 0.001, 1000)
    ),
}


def cases(draw):
    def some(low=-3, high=3):
        return draw.vector(draw.size(3, 6), low, high)

    def mixed(*logits):
        return draw.sample(logits, len(logits))

    def around(centre):
        return [centre + k / 4 for k in draw.sample(range(-12, 13), draw.size(3, 5))]

    yield "ordinary logits", dict(logits=some())
    yield "two choices", dict(logits=[draw.number(-3, -1), draw.number(1, 3)])
    yield "one choice", dict(logits=[draw.number()])
    yield "all equal", dict(logits=[draw.exact(1, 9)] * 3)
    yield "tie for first place", dict(logits=mixed(*[draw.exact(1, 3)] * 2, draw.exact(-3, 0)))
    yield "all negative", dict(logits=some(-9, -1))
    yield "a logit of zero", dict(logits=mixed(0.0, draw.number(1, 3), draw.number(-3, -1)))
    yield "whole numbers", dict(logits=draw.sample(range(-5, 6), 4))
    yield "logits that already add up to 1", dict(logits=draw.distribution(3))
    yield "a small but real probability", dict(logits=mixed(draw.number(10, 12), *some(-1, 1)))
    yield "large logits", dict(logits=around(1000))
    yield "very negative logits", dict(logits=around(-1000))
    yield "logits near the limit", dict(logits=around(900_000))
    yield "thousands apart", dict(logits=[draw.number(-3000, -2000), *around(2000)])
    yield "one far below the rest", dict(logits=[*some(), draw.number(-9000, -5000)])
    yield "low temperature", dict(logits=some(-1, 1), temperature=draw.number(0.2, 0.7))
    yield "high temperature", dict(logits=some(), temperature=draw.number(2, 9))
    yield "nearly greedy", dict(logits=some(0.9, 0.91), temperature=0.001)
    yield "nearly uniform", dict(logits=some(-90, 90), temperature=1000.0)
    yield "large logits, low temperature", dict(logits=around(2000), temperature=0.5)
    yield "large logits, high temperature", dict(logits=around(9000), temperature=4)
    yield "first choice ruled out", dict(logits=[-math.inf, *some()])
    yield "all but one ruled out", dict(logits=mixed(-math.inf, -math.inf, draw.number()))
    yield "ruled out, with a temperature", dict(logits=[*around(-4000), -math.inf], temperature=2.5)
    yield "many choices", dict(logits=draw.vector(draw.size(16, 30)))
