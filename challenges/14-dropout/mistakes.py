from judge.kit import Mistake

mistakes = [
    Mistake(
        "not-scaled",
        "The right elements are dropped, but the survivors keep their size, so the average falls. "
        "Divide them by `1 - p`.",
        {"v / (1 - p)": "v"},
    ),
    Mistake(
        "wrong-scale",
        "The survivors are scaled by the wrong factor. Each is kept with probability `1 - p`, so "
        "that is the number to divide by.",
        {"v / (1 - p)": "v * (1 - p)"},
        {"v / (1 - p)": "v / p"},
        {"v / (1 - p)": "v * (1 + p)"},
    ),
    Mistake(
        "scaled-by-count",
        "The scale comes from how many elements survived. It should be `1 / (1 - p)` however the "
        "draws fall.",
        {"v / (1 - p)": "v * len(u) / sum(d >= p for d in u)"},
    ),
    Mistake(
        "wrong-side",
        "The wrong elements are dropped. Drop exactly those whose draw is below `p`, and keep the "
        "others.",
        {"draw < p": "draw >= p"},
        {"draw < p": "draw > p"},
        {"draw < p": "draw >= 1 - p"},
        {"draw < p": "draw >= p", "(1 - p)": "p"},
    ),
    Mistake(
        "boundary-dropped",
        "A draw equal to `p` is dropped, but should be kept. With `<=`, even `p = 0` could drop an "
        "element.",
        {"draw < p": "draw <= p"},
    ),
    Mistake(
        "active-at-inference",
        "The input is changed when `training` is false. The scaling in training has already "
        "balanced the books, so return the values as they are.",
        {"not training": "False"},
        {"list(x)": "[v * (1 - p) for v in x]"},
        {"list(x)": "[v / (1 - p) for v in x]"},
    ),
    Mistake(
        "p-of-one",
        "With `p = 1` your code divides by zero. Nothing survives, so there is nothing to scale: "
        "divide only when you keep an element.",
        {"0.0 if draw < p else v / (1 - p)": "(draw >= p) * v / (1 - p)"},
        {"    if not training": "    scale = 1 / (1 - p)\n    if not training"},
    ),
    Mistake(
        "padded-divisor",
        "A small number is added to `1 - p`, which shrinks the survivors when `p` is close to 1. "
        "None is needed: at `p = 1` nothing survives to be divided.",
        {"(1 - p)": "(1 - p + 1e-8)"},
        {"(1 - p)": "(1 - p + 1e-7)"},
        {"(1 - p)": "(1 - p + 1e-6)"},
    ),
    Mistake(
        "p-of-one-at-inference",
        "With `p = 1` everything is dropped even when `training` is false. Look at `training` "
        "first.",
        {"if not training:": "if not training and p < 1:"},
    ),
]
