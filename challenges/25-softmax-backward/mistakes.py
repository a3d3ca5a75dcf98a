from judge.kit import Mistake

ELEMENT = "p * (g - average)"
SOFTMAX = "[math.exp(p) / sum(map(math.exp, probs)) for p in probs]"

mistakes = [
    Mistake(
        "diagonal-only",
        "`g * p * (1 - p)` is the backward pass of a sigmoid. In a softmax each logit also moves "
        "all the other probabilities, and those terms are missing.",
        {ELEMENT: "g * p * (1 - p)"},
    ),
    Mistake(
        "cross-entropy-shortcut",
        "Subtracting from the probabilities is the shortcut for softmax and cross-entropy "
        "together. `grad_y` is a gradient from any loss, not a target.",
        {ELEMENT: "p - g"},
    ),
    Mistake(
        "softmax-applied-again",
        "`probs` is put through a softmax, but it is already the output of one. Use it as it is.",
        {
            "from blocks": "import math\nfrom blocks",
            "average =": f"probs = {SOFTMAX}\n    average =",
        },
    ),
    Mistake(
        "average-not-weighted",
        "What you subtract from each gradient ignores the probabilities. It should be their "
        "weighted average, the sum of `p * g`.",
        {"dot(probs, grad_y)": "sum(grad_y)"},
        {"dot(probs, grad_y)": "sum(grad_y) / len(grad_y)"},
    ),
    Mistake(
        "factor-missing",
        "The factor `probs[j]` doesn't reach both terms. Element `j` is "
        "`probs[j] * (grad_y[j] - average)`.",
        {ELEMENT: "g - average"},
        {ELEMENT: "p * g - average"},
        {ELEMENT: "g - p * average"},
    ),
    Mistake(
        "other-classes-sign",
        "The terms from the other classes have the wrong sign. Raising one logit lowers the other "
        "probabilities, so their derivative is `-p_i * p_j`.",
        {ELEMENT: "g * p * (1 - p) + p * (average - p * g)"},
    ),
    Mistake(
        "own-term-twice",
        "A class's own `p * p * g` is subtracted twice: in `p * (1 - p)`, and again in a sum over "
        "all classes. With that diagonal term, the sum must skip `i == j`.",
        {ELEMENT: "g * p * (1 - p) - p * average"},
    ),
    Mistake(
        "log-softmax",
        "This is the backward pass of a log softmax. Here `grad_y` is the gradient of the "
        "probabilities themselves, so multiply it by `probs` first.",
        {"p * (g - average)": "g - p * sum(grad_y)"},
    ),
    Mistake(
        "diagonal-by-value",
        "Two positions with equal probabilities are taken for the same position. The special case "
        "is `i == j`: compare the indices, not the values.",
        {"p * (g - average)": "p * (sum(h for q, h in zip(probs, grad_y) if q == p) - average)"},
    ),
]
