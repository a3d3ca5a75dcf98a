from judge.kit import Mistake

mistakes = [
    Mistake(
        "no-shift",
        "The exponentials leave the range of a float when the logits are far from 0. Subtract "
        "`max(logits)` from every logit first: the probabilities stay the same.",
        {"(z - largest) / temperature": "z / temperature"},
    ),
    Mistake(
        "wrong-shift",
        "The logits are shifted, but some can remain far above 0, or become NaN beside `-inf`. "
        "Only subtracting the largest puts every exponent at 0 or below.",
        {"max(logits)": "min(logits)"},
        {"max(logits)": "logits[0]"},
        {"max(logits)": "sum(logits) / len(logits)"},
    ),
    Mistake(
        "maximum-from-zero",
        "When every logit is very negative, all your weights round to 0. Shift by the largest "
        "logit even if it is negative: a search for the maximum must not start from 0.",
        {"max(logits)": "max(0.0, *logits)"},
    ),
    Mistake(
        "shift-not-scaled",
        "The shift and the logits are on different scales, so the exponents can still be huge. "
        "Divide both by the temperature: `(z - largest) / temperature`.",
        {"(z - largest) / temperature": "z / temperature - largest"},
        {"(z - largest) / temperature": "z - largest / temperature"},
    ),
    Mistake(
        "temperature-multiplies",
        "The temperature works backwards. Divide the logits by it, so that a high temperature "
        "brings them closer together.",
        {"/ temperature": "* temperature"},
    ),
    Mistake(
        "temperature-has-no-effect",
        "The temperature has no effect on your result. It has to divide the logits inside `exp`: "
        "outside, it would scale every weight alike and cancel.",
        {"math.exp((z - largest) / temperature)": "math.exp(z - largest) / temperature"},
    ),
    Mistake(
        "not-normalized",
        "These are the weights, with the largest at 1. Divide each by their total to get "
        "probabilities.",
        {"w / total": "w"},
    ),
    Mistake(
        "logits-clipped",
        "Clipping avoids the overflow but changes the answer, because it erases the gaps between "
        "large logits. Subtracting the maximum keeps them.",
        {"(z - largest) / temperature": "max(-700, min(700, z / temperature))"},
        {"(z - largest) / temperature": "max(-500, min(500, z / temperature))"},
    ),
    Mistake(
        "ruled-out-removed",
        "A logit of `-inf` is missing from the result, so the later probabilities move up a "
        "place. Keep it in the list, with a probability of 0.",
        {"for z in logits]": "for z in logits if z > -math.inf]"},
    ),
]
