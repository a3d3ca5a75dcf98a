from judge.kit import Example, is_vector

examples = [
    Example(
        "A score of 0 means even odds. Opposite scores give probabilities that add up to 1.",
        x=[-2.0, 0.0, 2.0],
    ),
    Example(
        "The curve flattens quickly: the step from 5 to 10 gains less than 0.01.",
        x=[1.0, 5.0, 10.0],
    ),
    Example(
        "Both answers are unremarkable, but the plain formula needs $e^{1000}$ to reach the first.",
        x=[-1000.0, 1000.0],
    ),
]

constraints = {
    "`x` is a list of one or more numbers, each between −1,000,000 and 1,000,000.": (
        lambda x: is_vector(x)
    ),
    "Use `math` and plain lists. There is no numpy.": None,
}


def cases(draw):
    def some(low, high):
        return draw.vector(draw.size(2, 5), low, high)

    v = draw.number(0.5, 4)
    yield "positive scores", dict(x=some(0.5, 4))
    yield "negative scores", dict(x=some(-4, -0.5))
    yield "mixed signs", dict(x=[draw.number(1, 3), draw.number(-3, -1), *some(-3, 3)])
    yield "one element", dict(x=[draw.number(1, 3)])
    yield "zero among others", dict(x=[draw.number(), 0.0, draw.number()])
    yield "negative zero", dict(x=[-0.0, draw.number()])
    yield "a score and its opposite", dict(x=[v, -v])
    yield "close to zero", dict(x=some(-0.005, 0.005))
    yield "between 0 and 1", dict(x=some(0.1, 0.9))
    yield "whole numbers", dict(x=draw.sample(range(-6, 7), 4))
    yield "repeated values", dict(x=[v, v, draw.number(), v])
    yield "descending order", dict(x=sorted(some(-5, 5), reverse=True))
    yield "nearly certain", dict(x=some(6, 10))
    yield "unlikely but possible", dict(x=some(-13, -10.5))
    yield "deep in the left tail", dict(x=some(-17, -15.1))
    yield "just inside the range of exp", dict(x=[draw.number(700, 709), draw.number(-709, -700)])
    yield "just past the range of exp, negative", dict(x=some(-740, -710))
    yield "just past the range of exp, positive", dict(x=some(710, 740))
    yield "hugely negative", dict(x=some(-1e6, -1e5))
    yield "hugely positive", dict(x=some(1e5, 1e6))
    yield "both extremes at once", dict(x=[draw.number(1000, 9000), v, draw.number(-9000, -1000)])
    yield "a longer vector", dict(x=draw.vector(draw.size(16, 24), -8, 8))
