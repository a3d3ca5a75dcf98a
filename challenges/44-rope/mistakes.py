from judge.kit import Mistake

mistakes = [
    Mistake(
        "split-halves",
        "Each element is paired with the one half a vector away. Some libraries do that, but here "
        "a pair is two neighbours, `x[2 * i]` and `x[2 * i + 1]`.",
        {"x[2 * i], x[2 * i + 1]": "x[i], x[i + d // 2]", "return y": "return y[::2] + y[1::2]"},
        {"x[2 * i], x[2 * i + 1]": "x[i], x[i + d // 2]"},
    ),
    Mistake(
        "pairs-not-put-back",
        "The rotated values are right, but all the first coordinates come before all the second "
        "ones. Put each pair back side by side.",
        {"return y": "return y[::2] + y[1::2]"},
    ),
    Mistake(
        "clockwise",
        "The pairs turn clockwise. The minus sign belongs in the first coordinate, `a * cos - b * "
        "sin`, so that (1, 0) moves towards (0, 1).",
        {"a * cos - b * sin, a * sin + b * cos": "a * cos + b * sin, b * cos - a * sin"},
    ),
    Mistake(
        "overwritten-too-soon",
        "The second coordinate is computed from the new first coordinate. Both must come from the "
        "old pair, so read it before you write to it.",
        {"a * sin + b * cos": "(a * cos - b * sin) * sin + b * cos"},
    ),
    Mistake(
        "exponent-off-by-two",
        "The later pairs turn at the wrong speed, because the exponent is doubled or halved. For "
        "pair `i` it is `-2 * i / d`, where `d` is the length of the whole vector.",
        {"-2 * i / d": "-i / d"},
        {"-2 * i / d": "-4 * i / d"},
    ),
    Mistake(
        "exponent-sign",
        "The exponent has lost its minus sign, so each pair turns faster than the last. The first "
        "pair should be the fastest.",
        {"-2 * i / d": "2 * i / d"},
    ),
    Mistake(
        "one-angle",
        "Every pair turns through the same angle, `position`. Pair `i` should be slowed by `base "
        "** (-2 * i / d)`.",
        {"position * base ** (-2 * i / d)": "position"},
    ),
    Mistake(
        "base-hard-coded",
        "The angles always use 10000. Take the base from the argument: models built for long texts "
        "raise it.",
        {"* base **": "* 10000 **"},
    ),
    Mistake(
        "positions-from-one",
        "Every vector is turned as if it stood one place later. Use `position` as it is: at 0, "
        "nothing turns.",
        {"angle = position *": "angle = (position + 1) *"},
    ),
    Mistake(
        "minus-sign-lost",
        "The first coordinate adds its two terms, which stretches the pair instead of turning it. "
        "It is `a * cos - b * sin`.",
        {"a * cos - b * sin": "a * cos + b * sin"},
    ),
]
