from judge.kit import Mistake

SLOPE = "(f(up) - f(down)) / (2 * h)"


def in_place(afterwards):
    return f"""
        def numerical_gradient(f, x, h=1e-5):
            gradient = []
            for i in range(len(x)):
                x[i] += h
                above = f(x)
                x[i] -= 2 * h
                gradient.append((above - f(x)) / (2 * h))
                {afterwards}
            return gradient
    """


mistakes = [
    Mistake(
        "one-sided",
        "The slope is measured on one side of `x` only, which is much less accurate. Compare "
        "`f` a step above with `f` a step below, and divide by `2 * h`.",
        {SLOPE: "(f(up) - f(x)) / h"},
        {SLOPE: "(f(x) - f(down)) / h"},
    ),
    Mistake(
        "twice-too-large",
        "Every slope is twice what it should be. The two points are `2 * h` apart, not `h`.",
        {"(2 * h)": "h"},
    ),
    Mistake(
        "missing-brackets",
        "The difference is multiplied by `h` rather than divided by it. Python reads `/ 2 * h` "
        "from left to right, so write `/ (2 * h)`.",
        {"(2 * h)": "2 * h"},
    ),
    Mistake(
        "same-list-twice",
        "Every slope is 0, so both calls see the same point. `up = x` doesn't copy a list: use "
        "`list(x)`.",
        {"list(x), list(x)": "x, x"},
    ),
    Mistake(
        "stepped-back-to-start",
        "The lower point is `x` itself, which halves the slope. Adding `h` and then subtracting it "
        "only returns to the start: the second point must be `h` below the original.",
        {"f(down)": "f(x)"},
    ),
    Mistake(
        "not-restored",
        "An element stays nudged while the later ones are measured, so their slopes come from the "
        "wrong point. Put it back each time, or work on fresh copies.",
        in_place("pass"),
        in_place("x[i] += 2 * h"),
    ),
    Mistake(
        "all-at-once",
        "All the inputs move together, so every element holds the same combined slope. Nudge only "
        "element `i`.",
        {"up[i] += h": "up = [v + h for v in x]", "down[i] -= h": "down = [v - h for v in x]"},
    ),
    Mistake(
        "wrong-step",
        "The step isn't the one asked for. Move by exactly `h` each way, and keep `h=1e-5` as the "
        "default.",
        {"gradient = []": "gradient, h = [], 1e-5"},
        {"gradient = []": "gradient, h = [], h / 2"},
        {"h=1e-5": "h=1e-4"},
        {"h=1e-5": "h=1e-6"},
    ),
]
