from judge.kit import Example, Tolerance, is_vector

examples = [
    Example(
        "The range is 2.55 wide, so one step is 0.01. Zero lies 100 steps above the bottom, at "
        "−28. The 0.333 becomes 33 steps, and would come back as 0.33.",
        x=[-1.0, 0.0, 0.333, 1.55],
    ),
    Example(
        "Nothing is negative, but the range still starts at 0, which takes the lowest integer.",
        x=[1.0, 2.0, 5.1],
    ),
    Example(
        "One outlier makes a step as long as 1, and the three small values can no longer be told "
        "apart.",
        x=[0.1, 0.2, 0.4, 255.0],
    ),
    Example(
        "The scale is 1, and halves go to the even neighbour: −2, 2 and 254 steps. With a zero "
        "point of −126 the last would be 128, so it is clamped.",
        x=[-1.5, 2.5, 253.5],
    ),
]

constraints = {
    "`x` is a list of one or more numbers, each between −1,000,000 and 1,000,000.": (
        lambda x: is_vector(x)
    ),
    "Either every element is 0, or at least one is 0.0001 or more away from it.": (
        lambda x: not any(x) or max(map(abs, x)) >= 0.0001
    ),
}

tolerance = Tolerance(absolute=1e-12)
oracle_skips = {"all zeros": "PyTorch gives an empty range the scale 1.2e-7, and not 1."}


def cases(draw):
    def clear(make):
        """Redraw until no element is close to half-way between two marks."""
        while True:
            x = make()
            scale = (max(0, *x) - min(0, *x)) / 255
            if all(abs(v / scale % 1 - 0.5) > 0.02 for v in x):
                return dict(x=x)

    def some(low, high):
        return draw.vector(draw.size(3, 6), low, high)

    def mixed(below, above):
        x = [draw.number(-below, -below / 2), draw.number(above / 2, above)]
        x += draw.vector(draw.size(1, 4), -below / 2, above / 2)
        return draw.sample(x, len(x))

    def steps(low, *inside):
        """Elements in units of a scale that is a power of 2, so that halves are exact."""
        scale = 2.0 ** draw.randint(-2, 2)
        return dict(x=[v * scale for v in (low, *inside, low + 255)])

    def even(low, high):
        return 2 * draw.randint(low // 2, high // 2)

    yield "both signs", clear(lambda: mixed(3, 3))
    yield "mostly positive", clear(lambda: mixed(1, 8))
    yield "mostly negative", clear(lambda: mixed(8, 1))
    yield "all positive", clear(lambda: some(1, 6))
    yield "all negative", clear(lambda: some(-6, -1))
    yield "zero lands on the zero point", clear(lambda: [0.0, *mixed(2, 5)])
    yield "after a ReLU", clear(lambda: [0.0, *some(0.5, 4), 0.0])
    yield "one positive element", dict(x=[draw.number(0.1, 0.9)])
    yield "one negative element", dict(x=[draw.number(-0.9, -0.1)])
    yield "constant input", dict(x=[draw.exact(1, 9)] * 3)
    yield "all zeros", dict(x=[0.0] * (draw.randint(1, 3) if draw.small else draw.randint(4, 9)))
    yield "whole numbers", clear(lambda: draw.sample(range(-40, 90), 4))
    yield "tiny values", clear(lambda: mixed(0.0004, 0.0009))
    yield "huge values", clear(lambda: mixed(900_000, 400_000))
    yield "far from zero", clear(lambda: some(100, 101))
    yield "one outlier", clear(lambda: [*some(-1, 1), draw.number(200, 400)])
    yield "a longer vector", clear(lambda: draw.vector(draw.size(14, 20)))
    yield "values already on the marks", steps(-even(20, 100), -7, draw.randint(1, 99))
    yield "the zero point is 0", steps(-128, draw.randint(-99, 99) + 0.25)
    yield "the zero point is rounded up", steps(-even(20, 100) - 0.75, 3.25)
    yield "halves go to even", steps(-even(20, 100), -3.5, -2.5, 0.5, 1.5, 2.5)
    yield "halves with an odd zero point", steps(-even(20, 100) - 1, 0.5, 1.5)
    yield "the bottom is on a half", steps(-even(20, 100) - 0.5, 1.0)
    yield "the top is clamped", steps(-even(20, 100) - 1.5, 1.0)
