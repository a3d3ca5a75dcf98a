from judge.kit import Mistake

IMPORT = "from blocks.log_sum_exp import logsumexp"
LOSS = "logsumexp([0.0, -margin])"
MATH = {IMPORT: f"import math\n{IMPORT}"}

mistakes = [
    Mistake(
        "no-reference",
        "The margin compares the policy's two log probabilities directly. Subtract the reference's "
        "from each first: DPO rewards what a response has gained.",
        {"(c - ref_c) - (r - ref_r)": "c - r"},
    ),
    Mistake(
        "margin-reversed",
        "The margin has the wrong sign, so this loss would teach the rejected response. A pair "
        "costs `log(1 + exp(-z))`, where `z` is positive when the chosen one has gained more.",
        {"[0.0, -margin]": "[0.0, margin]"},
    ),
    Mistake(
        "reference-sign",
        "A reference term has the wrong sign, as happens when brackets are dropped. Written out, "
        "the gap is `c - ref_c - r + ref_r`.",
        {"(r - ref_r)": "r - ref_r"},
        {"(c - ref_c) - (r - ref_r)": "c - r + ref_c - ref_r"},
    ),
    Mistake(
        "not-negated",
        "This is the mean log-sigmoid, which is never positive. The loss is its negative.",
        {"total += ": "total -= "},
    ),
    Mistake(
        "beta-misplaced",
        "`beta` doesn't scale the whole margin. It multiplies the difference of the two gains, "
        "inside the sigmoid.",
        {"beta * (": "(", "return total": "return beta * total"},
        {"beta * ((c - ref_c) - (r - ref_r))": "beta * (c - ref_c) - (r - ref_r)"},
        {"beta * (": "("},
    ),
    Mistake(
        "summed",
        "The pairs' losses are added up, so the result grows with the batch. Divide by the number "
        "of pairs.",
        {"total / len(chosen)": "total"},
    ),
    Mistake(
        "margins-averaged",
        "The margins are averaged before the log-sigmoid, which lets a good pair hide a bad one. "
        "Find each pair's loss, and average those.",
        {LOSS: "margin", "total / len(chosen)": "logsumexp([0.0, -total / len(chosen)])"},
    ),
    Mistake(
        "unstable-log-sigmoid",
        "The formula is right, but an extreme margin overflows `exp` or leaves `log` with 0. "
        "`logsumexp([0, -z])` is the same loss, and is safe for any `z`.",
        MATH | {LOSS: "math.log(1 + math.exp(-margin))"},
        MATH | {LOSS: f"-math.log(math.exp(-{LOSS}))"},
        MATH | {LOSS: "math.log(1 + math.exp(margin)) - margin"},
    ),
    Mistake(
        "loss-capped",
        "A small number guards the logarithm, which caps the loss of the very pairs that are most "
        "wrong. Compute the log-sigmoid in one step instead.",
        *(MATH | {LOSS: f"-math.log(math.exp(-{LOSS}) + {eps})"} for eps in (1e-8, 1e-10, 1e-12)),
        MATH | {LOSS: f"-math.log(max(math.exp(-{LOSS}), 1e-12))"},
    ),
]
