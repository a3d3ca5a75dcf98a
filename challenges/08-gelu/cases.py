from judge.kit import Example, is_vector

examples = [
    Example(
        "About 84% of a normal distribution lies below 1, so 1 keeps 84% of itself. −1 keeps the "
        "other 16%, and stays negative.",
        x=[-1.0, 0.0, 1.0],
    ),
    Example(
        "The tanh form of the same input parts from the exact one in the fourth decimal place.",
        x=[-1.0, 0.0, 1.0],
        approximate="tanh",
    ),
    Example(
        "Away from zero, GELU is all but ReLU: negative numbers vanish and positive ones pass.",
        x=[-4.0, 4.0, 100.0],
    ),
]

constraints = {
    "`x` is a list of one or more numbers, each between −1,000,000 and 1,000,000.": (
        lambda x: is_vector(x)
    ),
    '`approximate` is `"none"`, which is the default, or `"tanh"`.': (
        lambda approximate: approximate in ("none", "tanh")
    ),
}


def cases(draw):
    def some(low, high):
        return draw.vector(draw.size(2, 5), low, high)

    yield "exact by default", dict(x=some(-3, 3))
    yield "exact when asked for by name", dict(x=some(0.5, 3), approximate="none")
    for form, given in (("exact", {}), ("tanh", dict(approximate="tanh"))):
        v = draw.number(0.5, 2.5)
        inputs = {
            "one element": [draw.number(1, 3)],
            "positive values": some(0.2, 3),
            "the dip below zero": some(-1.5, -0.3),
            "zero between opposites": [v, 0.0, -v],
            "close to zero": some(-0.05, 0.05),
            "the left tail": some(-4.2, -3.1),
            "the right tail": some(3.1, 4.2),
            "thousands of either sign": [draw.number(1000, 9000), draw.number(-9000, -1000)],
            "whole numbers with a repeat": [*draw.sample(range(-4, 5), 3), 2, 2],
            "a longer vector": draw.vector(draw.size(12, 20), -6, 6),
        }
        for name, x in inputs.items():
            yield f"{form} form: {name}", dict(x=x, **given)
