from judge.kit import Mistake

IDF = "math.log((1 + n) / (1 + df[term])) + 1"

mistakes = [
    Mistake(
        "df-counts-occurrences",
        "The document frequency counts every occurrence of a term. It should count documents, each "
        "once: go through `set(document)`.",
        {"in set(document)": "in document", "row] if document": "row] if length"},
    ),
    Mistake(
        "idf-not-smoothed",
        "The fraction in the idf isn't the one asked for. Add 1 both above and below: "
        "`(1 + N) / (1 + df)`.",
        {IDF: "math.log(n / df[term]) + 1"},
        {IDF: "math.log(n / (1 + df[term])) + 1"},
    ),
    Mistake(
        "idf-without-plus-one",
        "A term that is in every document gets a weight of 0. Add 1 after taking the logarithm.",
        {"])) + 1": "]))", "row] if document": "row] if length"},
        {IDF: "math.log(n / df[term])", "row] if document": "row] if length"},
    ),
    Mistake(
        "wrong-logarithm",
        "The logarithm has the wrong base, and because of the 1 added to it that doesn't cancel. "
        "Use `math.log`.",
        {"math.log(": "math.log10("},
        {"math.log(": "math.log2("},
    ),
    Mistake(
        "not-unit-length",
        "The rows don't have a Euclidean length of 1. As the last step, divide each by the square "
        "root of the sum of its squared weights.",
        {"math.hypot(*row)": "1"},
        {"math.hypot(*row)": "sum(row)"},
        {"math.hypot(*row)": "len(document)"},
        {"math.hypot(*row)": "math.hypot(*tf.values())"},
        {"math.hypot(*row)": "sum(w * w for w in row)"},
    ),
    Mistake(
        "columns-unsorted",
        "The columns are in the order in which the terms first appear. Sort the vocabulary.",
        {"sorted(df)": "list(dict.fromkeys(t for d in documents for t in d))"},
    ),
    Mistake(
        "presence-only",
        "A term weighs the same however often the document uses it. Multiply the idf by the count.",
        {"Counter(document)": "Counter(set(document))"},
    ),
    Mistake(
        "empty-document",
        "An empty document makes your code divide by 0. Its row should stay all zeros.",
        {" if document else row": ""},
    ),
    Mistake(
        "idf-brackets",
        "The logarithm covers the wrong part of the idf. Take it of the whole fraction, and add 1 "
        "afterwards: `log((1 + N) / (1 + df)) + 1`.",
        {"df[term])) + 1": "df[term]) + 1)"},
        {"((1 + n) / (1 + df[term]))": "(1 + n) / (1 + df[term])"},
    ),
    Mistake(
        "empty-not-counted",
        "Empty documents are left out of `N`. They belong to the collection like any other.",
        {"len(documents)": "sum(map(bool, documents))"},
    ),
]
