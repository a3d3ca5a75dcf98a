from judge.kit import Mistake

VALUE = "round(v / scale) + zero_point"

mistakes = [
    Mistake(
        "range-without-zero",
        "The range isn't stretched to include 0, so when all the values share a sign no int8 "
        "stands for it. Use `min(0, min(x))` and `max(0, max(x))`.",
        {"min(0.0, min(x))": "min(x)", "max(0.0, max(x))": "max(x)"},
        {"max(0.0, max(x))": "max(x)"},
        {"min(0.0, min(x))": "min(x)"},
    ),
    Mistake(
        "256-steps",
        "The range is divided into 256 steps. There are 256 marks, but only 255 gaps between them.",
        {"/ 255": "/ 256"},
    ),
    Mistake(
        "unsigned",
        "The integers run from 0 to 255, which is uint8. For int8 the bottom of the range is −128.",
        {"= -128 - round": "= -round", "min(127,": "min(255,"},
    ),
    Mistake(
        "truncated",
        "Fractions of a step are cut off, as `int` and `//` do, which doubles the worst error. "
        "Use `round`.",
        {"round(v / scale)": "int(v / scale)"},
        {"round(v / scale)": "int(v // scale)"},
        {"round(v / scale)": "int(v / scale)", "round(low / scale)": "int(low / scale)"},
    ),
    Mistake(
        "halves-not-to-even",
        "Exact halves always go up, or always away from zero. They should go to the even "
        "neighbour, as Python's `round` sends them.",
        {"def quantize": "def round(v):\n    return int((v + 0.5) // 1)\n\n\ndef quantize"},
        {
            "def quantize": "def round(v):\n    return int(v + (0.5 if v > 0 else -0.5))\n\n\n"
            "def quantize"
        },
        {"round(v / scale)": "int((v / scale + 0.5) // 1)"},
    ),
    Mistake(
        "shifted-before-rounding",
        "The shift is applied before the rounding, which can change the nearest integer. Round "
        "`v / scale` by itself, and then add the zero point.",
        {VALUE: "round(v / scale + zero_point)"},
        {VALUE: "round((v - low) / scale) - 128"},
    ),
    Mistake(
        "not-clamped",
        "A value of 128 gets through, and doesn't fit in an int8. When both ends of the range "
        "round outwards they are 256 steps apart, so clamp the result.",
        {f"min(127, {VALUE})": VALUE},
    ),
    Mistake(
        "empty-range",
        "When every element is 0 the scale comes out as 0, and can't be divided by. Use a scale "
        "of 1 in that case.",
        {" if high > low else 1.0": ""},
    ),
    Mistake(
        "zeros-special-cased",
        "A list of zeros gets a zero point of 0. Only the scale is special there: the usual "
        "formulas then give −128 for the zero point and for every value.",
        {
            "    zero_point =": (
                "    if high == low:\n        return [0] * len(x), 1.0, 0\n    zero_point ="
            ),
        },
    ),
]
