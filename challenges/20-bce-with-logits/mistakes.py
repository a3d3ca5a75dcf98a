from judge.kit import Mistake

LOSS = "softplus(z) - y * z"
STABLE = "max(z, 0) + math.log1p(math.exp(-abs(z)))"


def through_probability(sigmoid, guard="p"):
    return f"""
        import math

        def bce_with_logits(logits, targets):
            total = 0.0
            for z, y in zip(logits, targets):
                p = {sigmoid}
                p = {guard}
                total -= y * math.log(p) + (1 - y) * math.log(1 - p)
            return total / len(logits)
    """


PLAIN_SIGMOID = "1 / (1 + math.exp(-z))"
SAFE_SIGMOID = f"{PLAIN_SIGMOID} if z >= 0 else math.exp(z) / (1 + math.exp(z))"

mistakes = [
    Mistake(
        "unstable-formula",
        "The loss is right for moderate logits, but extreme ones end in an overflow or in "
        "`log(0)`. Work from the logit, and only ever take `exp(-abs(z))`.",
        through_probability(PLAIN_SIGMOID),
        through_probability(SAFE_SIGMOID),
        {STABLE: "math.log1p(math.exp(z))"},
        {STABLE: "z + math.log1p(math.exp(-z))"},
    ),
    Mistake(
        "probability-clipped",
        "The probability is kept away from 0 and 1, so the loss stops growing once an answer is "
        "wrong enough. A logit of 1000 with a target of 0 should cost 1000.",
        *(
            through_probability(SAFE_SIGMOID, f"min(max(p, {eps}), 1 - {eps})")
            for eps in (1e-7, 1e-12, 1e-15)
        ),
    ),
    Mistake(
        "sum-not-mean",
        "This is the total loss. Divide it by the number of pairs.",
        {"sum(losses) / len(losses)": "sum(losses)"},
    ),
    Mistake(
        "only-the-yes-term",
        "A target of 0 costs nothing, so always saying yes would be a perfect strategy. The "
        "`(1 - y)` term is missing.",
        {LOSS: "y * softplus(-z)"},
    ),
    Mistake(
        "targets-made-hard",
        "Each target is treated as either 0 or 1. A target such as 0.3 weights both terms: use "
        "`y` as a number, rather than branching on it.",
        {LOSS: "softplus(-z if y == 1 else z)"},
        {LOSS: "softplus(-z if y else z)"},
        {LOSS: "softplus(-z if y >= 0.5 else z)"},
        {"- y * z": "- round(y) * z"},
    ),
    Mistake(
        "yes-and-no-swapped",
        "A large positive logit is rewarded when the target is 0. The term `log(sigmoid(z))` goes "
        "with `y`, and `log(1 - sigmoid(z))` with `1 - y`.",
        {"- y * z": "- (1 - y) * z"},
    ),
    Mistake(
        "max-term-missing",
        "Negative logits are right, but positive ones come out too low by `z`. Switching to "
        "`exp(-abs(z))` takes that much out of the logarithm: put it back with `max(z, 0)`.",
        {"max(z, 0) + ": ""},
    ),
    Mistake(
        "logit-clamped",
        "The loss stops growing once a logit is large, as if the logits were clamped to a range. "
        "No clamp is needed if you only ever take `exp(-abs(z))`.",
        *({LOSS: f"softplus(c := max(-{top}, min(z, {top}))) - y * c"} for top in (100, 500, 700)),
    ),
]
