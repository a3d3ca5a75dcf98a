from judge.kit import Mistake

mistakes = [
    Mistake(
        "overflow-on-the-left",
        "A very negative input makes the exponential overflow. For `v < 0`, use the equal form "
        "`exp(v) / (1 + exp(v))`.",
        {"v >= 0": "True"},
    ),
    Mistake(
        "overflow-on-the-right",
        "A very positive input makes the exponential overflow. For `v >= 0`, use "
        "`1 / (1 + exp(-v))`, whose exponent is negative there.",
        {"v >= 0": "False"},
    ),
    Mistake(
        "overflow-on-both-sides",
        "Large inputs of either sign overflow. Work out only the form that is safe for each "
        "element: `exp(-v)` when `v` is positive, and `exp(v)` when it is negative.",
        {"v >= 0": "v < 0"},
    ),
    Mistake(
        "curve-mirrored",
        "Your curve falls from 1 to 0 instead of rising. The exponent in `1 / (1 + exp(-v))` has a "
        "minus sign.",
        {"logistic(v) for": "logistic(-v) for"},
        {"logistic(v) for": "1 / (1 + math.exp(v)) for"},
    ),
    Mistake(
        "sign-lost",
        "Negative inputs get the same answer as positive ones. They should land below 0.5: the "
        "sigmoid of `-v` is 1 minus the sigmoid of `v`.",
        {"return math.exp(v) /": "return 1 /"},
    ),
    Mistake(
        "missing-brackets",
        "`1 / 1 + exp(-v)` divides 1 by 1 and then adds. Put the whole denominator in brackets.",
        {"logistic(v) for": "1 / 1 + math.exp(-v) for"},
        {"1 / (1 + math.exp(-v))": "1 / 1 + math.exp(-v)"},
    ),
    Mistake(
        "tails-cut-off",
        "The tails are flattened too early. A probability of one in a million is still a real "
        "answer, so choose a safe formula instead of clipping the input.",
        {"logistic(v) for": "logistic(max(-10, min(10, v))) for"},
        {"logistic(v) for": "logistic(max(-15, min(15, v))) for"},
        {"logistic(v) for": "(logistic(v) if abs(v) <= 10 else float(v > 0)) for"},
    ),
]

equivalent = {
    "if v > 0:": "Both forms give 0.5 at 0.",
    "if v >= 1:": "The forms are equal, and neither overflows between 0 and 1.",
}
