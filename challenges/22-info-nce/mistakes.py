from judge.kit import Mistake

SCORE = "cosine_similarity(query, key)"
DOT = "sum(a * b for a, b in zip(query, key))"
LOSS = "logsumexp(scores) - scores[i]"
MATH = {"from blocks.cosine": "import math\nfrom blocks.cosine"}
COLUMN = "logsumexp([cosine_similarity(q, keys[i]) / temperature for q in queries])"

mistakes = [
    Mistake(
        "not-normalized",
        "The scores depend on how long the vectors are. Use the cosine, which divides the dot "
        "product by the lengths of both the query and the key.",
        {SCORE: DOT},
        MATH | {SCORE: f"{DOT} / math.hypot(*query)"},
        MATH | {SCORE: f"{DOT} / math.hypot(*key)"},
    ),
    Mistake(
        "temperature-misapplied",
        "The similarities aren't divided by `temperature`. Divide every one of them before the "
        "softmax, so that a low temperature sharpens it.",
        {"/ temperature": "* temperature"},
        {" / temperature": ""},
        {"/ temperature": "/ 0.07"},
    ),
    Mistake(
        "match-left-out",
        "The denominator holds only the negatives, so the loss can fall below 0. A softmax sums "
        "over every key, the match included.",
        {"logsumexp(scores)": "logsumexp(scores[:i] + scores[i + 1 :] or scores)"},
    ),
    Mistake(
        "wrong-direction",
        "Your loss has keys choosing among the queries, wholly or as half of an average. Here "
        "each softmax takes one query, and runs over all the keys.",
        {"logsumexp(scores)": COLUMN},
        {"logsumexp(scores)": f"(logsumexp(scores) + {COLUMN}) / 2"},
    ),
    Mistake(
        "extra-keys-dropped",
        "Only the first n keys are scored. Any keys after those are negatives for every query, "
        "and belong in each denominator.",
        {"for key in keys": "for key in keys[: len(queries)]"},
    ),
    Mistake(
        "wrong-match",
        "The wrong key is taken as the match. For query `i` it is key `i`, however well or badly "
        "that key scores.",
        {"scores[i]": "scores[0]"},
        {"scores[i]": "max(scores)"},
    ),
    Mistake(
        "not-averaged-over-queries",
        "There is one loss for each query, so divide their sum by the number of queries.",
        {"total / len(queries)": "total"},
        {"len(queries)": "len(keys)"},
    ),
    Mistake(
        "leaves-log-space",
        "At a low temperature, `exp` overflows or the match's probability rounds to 0. "
        "`logsumexp(scores) - scores[i]` is the same loss, without either step.",
        MATH | {LOSS: "-math.log(math.exp(scores[i]) / sum(map(math.exp, scores)))"},
        MATH | {LOSS: "math.log(sum(map(math.exp, scores))) - scores[i]"},
        MATH | {LOSS: "-math.log(math.exp(scores[i] - logsumexp(scores)))"},
        MATH
        | {
            LOSS: "math.log(sum(math.exp(s - 1 / temperature) for s in scores)) "
            "+ 1 / temperature - scores[i]"
        },
    ),
    Mistake(
        "epsilon-added",
        "A small number is added to the lengths, which shrinks the cosines of short vectors. No "
        "length is 0 here, so divide by the lengths as they are.",
        MATH | {SCORE: f"{DOT} / (math.hypot(*query) * math.hypot(*key) + 1e-8)"},
        MATH | {SCORE: f"{DOT} / (math.hypot(*query) * math.hypot(*key) + 1e-9)"},
    ),
]

equivalent = {
    "scores = [cosine_similarity(key, query) / temperature for key in keys]": (
        "The cosine is symmetric."
    ),
}
