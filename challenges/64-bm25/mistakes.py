from judge.kit import Mistake

IDF = "math.log(1 + (n - df + 0.5) / (df + 0.5))"

mistakes = [
    Mistake(
        "idf-without-one",
        "The idf lacks the `1 +` inside the logarithm, so a term that is in half the documents or "
        "more earns nothing, or even costs points.",
        {"log(1 + (n": "log((n"},
        {IDF: "max(0, math.log((n - df + 0.5) / (df + 0.5)))"},
    ),
    Mistake(
        "another-idf",
        "The idf is a different one from BM25's. Use `math.log(1 + (N - n + 0.5) / (n + 0.5))`, "
        "with the 1 inside a natural logarithm.",
        {IDF: "math.log(n / df) if df else 0"},
        {IDF: "math.log((1 + n) / (1 + df)) + 1"},
        {"log(1 + (n": "log((n", "(df + 0.5))": "(df + 0.5)) + 1"},
        {"math.log(": "math.log10("},
        {"math.log(": "math.log2("},
    ),
    Mistake(
        "df-counts-occurrences",
        "The idf is based on how often a term occurs in all. It should be based on how many "
        "documents contain it.",
        {"sum(term in document for": "sum(document.count(term) for"},
    ),
    Mistake(
        "no-k1-plus-one",
        "Every score is too small by a factor of `k1 + 1`. The order is right, but the numerator "
        "here is `f * (k1 + 1)`.",
        {" * (k1 + 1)": ""},
    ),
    Mistake(
        "query-deduplicated",
        "A term that is repeated in the query counts only once. Add its share for each time it is "
        "there.",
        {"for term in query:\n            f": "for term in set(query):\n            f"},
    ),
    Mistake(
        "distinct-length",
        "A document's length is taken as its number of distinct terms, which is what `len` of a "
        "`Counter` gives. Count the repeats too.",
        {"b * len(document)": "b * len(set(document))"},
        {
            "b * len(document)": "b * len(set(document))",
            "sum(len(document)": "sum(len({*document})",
        },
    ),
    Mistake(
        "length-factor",
        "The document's length enters in the wrong way. The denominator is "
        "`f + k1 * (1 - b + b * len(document) / avgdl)`, where `avgdl` is the mean length.",
        {"len(document) / avgdl": "avgdl / max(len(document), 1)"},
        {"documents) / n": "documents)"},
        {"(f + k1 * length_factor)": "((f + k1) * length_factor)"},
        {"k1 * length_factor": "k1"},
    ),
    Mistake(
        "zero-over-zero",
        "A term that the document lacks gives 0 / 0 when `k1` is 0, or when `b` is 1 and the "
        "document is empty. Skip such terms.",
        {"if f > 0:": "if True:"},
    ),
    Mistake(
        "defaults-changed",
        "The default of `k1` has changed. Keep `k1=1.2` in the signature.",
        {"k1=1.2": "k1=1.5"},
    ),
]
