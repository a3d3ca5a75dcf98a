from judge.kit import Mistake

LIMIT = "max(limits[g] for limits in allowed)"
CLOSEST = "min(map(len, references), key=lambda length: (abs(length - c), length))"

mistakes = [
    Mistake(
        "no-clipping",
        "An n-gram earns credit every time the candidate repeats it. Cap its count at the most "
        "that any one reference has.",
        {f"min(counts[g], {LIMIT})": f"counts[g] * ({LIMIT} > 0)"},
    ),
    Mistake(
        "references-added",
        "The references' counts are added together, so each extra reference allows more repeats. "
        "The cap is the largest count in a single reference.",
        {"max(limits": "sum(limits"},
    ),
    Mistake(
        "distinct-ngrams",
        "Each distinct n-gram is counted only once, as in a set. Repeats count, in the total and, "
        "up to the cap, in the matches.",
        {"min(counts[g],": "min(1,"},
        {"min(counts[g],": "min(1,", "counts.total()": "len(counts)"},
        {"counts.total()": "len(counts)"},
    ),
    Mistake(
        "reference-length",
        "The brevity penalty uses the wrong reference length. Take the one closest to the "
        "candidate's, not the shortest, the first or the average.",
        {CLOSEST: "min(map(len, references))"},
        {CLOSEST: "len(references[0])"},
        {CLOSEST: "sum(map(len, references)) / len(references)"},
    ),
    Mistake(
        "length-tie",
        "When two reference lengths are equally close to the candidate's, the shorter must win. "
        "Compare `(abs(length - c), length)`.",
        {"(abs(length - c), length)": "abs(length - c)"},
        {"(abs(length - c), length)": "(abs(length - c), -length)"},
    ),
    Mistake(
        "brevity-penalty",
        "The brevity penalty is missing or misshapen. It is `exp(1 - r / c)` when the candidate is "
        "shorter than `r`, and exactly 1 otherwise.",
        {"min(1.0, math.exp(1 - r / c))": "1.0"},
        {"min(1.0, math.exp(1 - r / c))": "math.exp(1 - r / c)"},
        {"math.exp(1 - r / c)": "c / r"},
        {"min(1.0, math.exp(1 - r / c))": "1.0 if c > r else math.exp(1 - c / r)"},
    ),
    Mistake(
        "zero-skipped",
        "An order with no matches is left out, which rewards the candidate for failing it. One "
        "precision of 0 makes the score 0.",
        {"return 0.0": "continue"},
        {"return 0.0": "if n == 1:\n                return 0.0\n            continue"},
    ),
    Mistake(
        "fixed-weights",
        "Each log precision is weighted by 1/4 whatever `max_n` is. The weight is `1 / max_n`.",
        {"/ max_n": "/ 4"},
    ),
    Mistake(
        "arithmetic-mean",
        "The precisions are added and averaged. BLEU takes their geometric mean: average the "
        "logarithms, then exponentiate.",
        {
            "math.log(matches / counts.total())": "matches / counts.total()",
            "math.exp(log_precision)": "log_precision",
        },
    ),
    Mistake(
        "last-ngram-missed",
        "The last n-gram of each list is left out. It starts at `len(tokens) - n`, so the range "
        "must go one further than that.",
        {"len(tokens) - n + 1": "len(tokens) - n"},
    ),
    Mistake(
        "ngrams-joined",
        "N-grams are joined into strings, so different runs of tokens can look the same. Keep "
        "each one as a tuple.",
        {"tuple(tokens": "''.join(tokens"},
        {"tuple(tokens": "' '.join(tokens"},
    ),
    Mistake(
        "best-single-reference",
        "Each order is scored against whichever one reference suits it best. Take the maximum for "
        "each n-gram separately, so that matches can come from different references.",
        {
            f"sum(min(counts[g], {LIMIT}) for g in counts)": (
                "max((counts & a).total() for a in allowed)"
            ),
        },
    ),
]
