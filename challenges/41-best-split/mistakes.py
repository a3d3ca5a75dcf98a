from judge.kit import Mistake

GINI = "1 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())"
WEIGHTED = "(len(left) * gini(left) + len(right) * gini(right)) / len(y)"

mistakes = [
    Mistake(
        "unweighted",
        "The two sides count equally, so slicing off one pure row looks like a great split. Weight "
        "each side's impurity by its share of the rows.",
        {WEIGHTED: "gini(left) + gini(right)"},
    ),
    Mistake(
        "threshold-on-a-value",
        "The rows are divided well, but the threshold sits on one of the values. Put it halfway "
        "between the two neighbours.",
        {"(low + high) / 2": "low"},
        {"feature, threshold))": "feature, high))"},
    ),
    Mistake(
        "entropy",
        "Splits are scored by entropy, which usually agrees with Gini impurity but not always. Use "
        "1 minus the sum of the squared shares.",
        {
            "from collections": "import math\nfrom collections",
            GINI: "-sum(n / len(labels) * math.log2(n / len(labels)) "
            "for n in Counter(labels).values())",
        },
    ),
    Mistake(
        "two-classes-only",
        "The impurity allows for only two classes. Add up the squared share of every label that "
        "occurs.",
        {"Counter(labels)": "Counter(label == 1 for label in labels)"},
        {"Counter(labels)": "Counter(label == 0 for label in labels)"},
        {"Counter(labels)": "Counter(label for label in labels if label < 2)"},
    ),
    Mistake(
        "worst-split",
        "This is the split with the highest impurity. Gain is maximized, but impurity is "
        "minimized.",
        {"min(candidates)": "max(candidates)"},
    ),
    Mistake(
        "needs-a-gain",
        "No split is returned when none improves on the unsplit rows. Return the best candidate "
        "even then: start your best score at infinity.",
        {"return feature, threshold": "return (feature, threshold) if _ < gini(y) else None"},
        {"return feature, threshold": "return (feature, threshold) if _ < gini(y) else [None] * 2"},
    ),
    Mistake(
        "values-not-sorted",
        "The midpoints are taken between values that aren't neighbours in size. Neither the rows "
        "nor a set come in order, so use `sorted(set(column))`.",
        {"sorted(set(column))": "list(set(column))"},
        {"sorted(set(column))": "dict.fromkeys(column)"},
    ),
]

SAME_ORDER = "Every score changes in the same way, so the same split wins."
BETWEEN = "A midpoint never equals a value."

equivalent = {
    "return 2 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())": SAME_ORDER,
    "impurity = (len(left) * gini(left) + len(right) * gini(right)) * len(y)": SAME_ORDER,
    "impurity = len(left) * gini(left) + len(right) * gini(right)": SAME_ORDER,
    "left = [label for value, label in zip(column, y) if value < threshold]": BETWEEN,
    "right = [label for value, label in zip(column, y) if value >= threshold]": BETWEEN,
}
