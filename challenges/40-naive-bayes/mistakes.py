from judge.kit import Mistake

mistakes = [
    Mistake(
        "not-normalized",
        "These are the raw scores, whose exponentials don't add up to 1. Subtract the `logsumexp` "
        "of each query's scores.",
        {"score - evidence": "score"},
    ),
    Mistake(
        "probabilities",
        "These are the right probabilities, but the answer is their logarithms. Stay in logs to "
        "the end, since a very small probability rounds to 0.",
        {"score - evidence": "math.exp(score - evidence)"},
    ),
    Mistake(
        "smoothing-total",
        "`alpha` is added to every word's count, so the denominator must grow by `alpha` times the "
        "size of the vocabulary. Otherwise a class's word probabilities don't add up to 1.",
        {"sum(smoothed)": "sum(map(sum, documents)) + alpha"},
        {"sum(smoothed)": "sum(map(sum, documents))"},
        {"sum(smoothed)": "sum(map(sum, documents)) + len(smoothed)"},
        {"sum(smoothed)": "sum(map(sum, documents)) + alpha * len(set(y))"},
    ),
    Mistake(
        "no-prior",
        "Every class starts out equally likely. Add the log of its share of the documents.",
        {"prior + dot": "dot"},
    ),
    Mistake(
        "prior-from-words",
        "The prior is a class's share of the words, which favours long documents. Count documents.",
        {"len(documents) / len(counts)": "sum(map(sum, documents)) / sum(map(sum, counts))"},
    ),
    Mistake(
        "presence-only",
        "A word counts once however often the query repeats it. Multiply its log probability by "
        "its count.",
        {"dot(query, theta)": "dot([min(q, 1) for q in query], theta)"},
    ),
    Mistake(
        "underflow",
        "A long query's probability is too small for a float, and becomes 0 before you take its "
        "log. Add logs instead of multiplying, and normalize with `logsumexp`.",
        {"logsumexp(scores)": "math.log(sum(map(math.exp, scores)))"},
    ),
    Mistake(
        "classes-as-met",
        "The classes come in the order that they first appear in `y`. Put class 0 first.",
        {"sorted(set(y))": "dict.fromkeys(y)"},
    ),
    Mistake(
        "prior-smoothed",
        "`alpha` is added to the classes' document counts too. It smooths only the words: the "
        "prior is the plain share of the documents.",
        {"len(documents) / len(counts)": "len(documents) + alpha"},
    ),
    Mistake(
        "vocabulary-of-seen-words",
        "The size of the vocabulary leaves out words that no training document has. `alpha` is "
        "added to every column, so count them all.",
        {"sum(smoothed)": "sum(map(sum, documents)) + alpha * max(sum(map(any, zip(*counts))), 1)"},
    ),
]

equivalent = {
    "log_priors.append(math.log(len(documents) * len(counts)))": "Normalizing cancels the factor.",
    "log_priors.append(math.log(len(documents)))": "Normalizing cancels the factor.",
}
