from judge.kit import Mistake

RESULT = "math.exp(-total / tokens)"
FILLED = "sum(map(bool, log_probs))"

mistakes = [
    Mistake(
        "mean-of-perplexities",
        "Each sequence gets a perplexity of its own, and those are averaged, so one short, hard "
        "sequence can dominate. Pool all the tokens, and exponentiate once.",
        {RESULT: f"sum(math.exp(-sum(s) / len(s)) for s in log_probs if s) / {FILLED}"},
    ),
    Mistake(
        "mean-of-means",
        "Each sequence is averaged first, so a token in a short sequence counts for more than one "
        "in a long sequence. Divide the grand total by the number of tokens.",
        {"-total / tokens": f"-sum(sum(s) / len(s) for s in log_probs if s) / {FILLED}"},
    ),
    Mistake(
        "wrong-count",
        "The total is divided by something other than the number of tokens. Add up the lengths: "
        "the sequences differ, and none is padded.",
        {"/ tokens": "/ len(log_probs)"},
        {"/ tokens": "/ (len(log_probs) * max(map(len, log_probs)))"},
        {"/ tokens": "/ (len(log_probs) * len(log_probs[0]))"},
    ),
    Mistake(
        "base-two",
        "2 is raised to the power, but these are natural logarithms. Undo them with `math.exp`.",
        {RESULT: "2 ** (-total / tokens)"},
    ),
    Mistake(
        "sign",
        "This is the reciprocal: the typical probability of a token. Negate the mean first, since "
        "a perplexity is never below 1.",
        {"-total": "total"},
    ),
    Mistake(
        "loss-only",
        "This is the cross-entropy loss. Perplexity is its exponential.",
        {RESULT: "-total / tokens"},
    ),
    Mistake(
        "product-underflows",
        "The probability of the whole text is too small for a float, and rounds to 0. Average the "
        "logarithms before you exponentiate.",
        {RESULT: "math.exp(total) ** (-1 / tokens)"},
    ),
]
