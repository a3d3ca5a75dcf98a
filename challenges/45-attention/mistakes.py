from judge.kit import Mistake

BY_HAND = "weights = [math.exp(s) / sum(map(math.exp, scores)) for s in scores]"

mistakes = [
    Mistake(
        "not-scaled",
        "The dot products go into the softmax as they are, which makes it too sharp. Divide each "
        "by `sqrt(d)` first.",
        {" / math.sqrt(d)": ""},
    ),
    Mistake(
        "no-square-root",
        "The scores are divided by `d`. The spread of a dot product grows like `sqrt(d)`, so that "
        "is the divisor.",
        {"math.sqrt(d)": "d"},
    ),
    Mistake(
        "wrong-dimension",
        "The scale comes from the wrong size. `d` is the length of one key, `len(k[0])`: neither a "
        "count of tokens nor the length of a value.",
        {"len(k[0])": "len(k)"},
        {"len(k[0])": "len(q)"},
        {"len(k[0])": "len(v[0])"},
    ),
    Mistake(
        "scaled-after-softmax",
        "The division by `sqrt(d)` comes after the softmax, so the weights no longer add up to 1. "
        "Scale the scores instead.",
        {"key) / math.sqrt(d)": "key)", "column) for": "column) / math.sqrt(d) for"},
    ),
    Mistake(
        "softmax-over-queries",
        "The softmax runs down the columns, so the queries compete for each key. It should run "
        "over the keys, giving each query weights that add up to 1.",
        {
            "for query in q:": "for i, query in enumerate(q):",
            "softmax(scores)": "[softmax([dot(r, key) / d**0.5 for r in q])[i] for key in k]",
        },
    ),
    Mistake(
        "no-softmax",
        "The values are weighted by the raw scores, which can be negative and can add up to "
        "anything. Pass them through `softmax`.",
        {"softmax(scores)": "scores"},
    ),
    Mistake(
        "keys-as-values",
        "The output is a blend of the keys. Keys only decide the weights: what gets blended is "
        "`v`.",
        {"zip(*v)": "zip(*k)"},
    ),
    Mistake(
        "weights-returned",
        "These are the attention weights, one step short of the output. Use each row of them to "
        "average the rows of `v`.",
        {"[dot(weights, column) for column in zip(*v)]": "weights"},
    ),
    Mistake(
        "unstable-softmax",
        "`exp` is taken of scores too far from 0 for it. Subtract each query's largest score "
        "first, as the `softmax` block does.",
        {"weights = softmax(scores)": BY_HAND},
    ),
    Mistake(
        "weights-not-normalized",
        "The weights are exponentials that don't add up to 1. Divide each by the total for its "
        "query, as the `softmax` block does.",
        {"softmax(scores)": "[math.exp(s - max(scores)) for s in scores]"},
    ),
    Mistake(
        "scale-multiplies",
        "The scores are multiplied by `sqrt(d)`, which makes the softmax sharper still. Divide by "
        "it.",
        {"/ math.sqrt(d)": "* math.sqrt(d)"},
    ),
]
