from judge.kit import Mistake

DISTANCE = "math.dist(query, centroids[c])"

mistakes = [
    Mistake(
        "sum-not-mean",
        "Each class's rows are added up, but not divided by the number of rows in that class. The "
        "centroid is their mean.",
        {"sum(column) / len(rows)": "sum(column)"},
        {
            "def mean(rows)": "def mean(rows, n)",
            "/ len(rows)": "/ n",
            "label == c])": "label == c], len(x))",
        },
    ),
    Mistake(
        "nearest-row",
        "The query takes the label of the nearest single row. Compare it with each class's mean.",
        {DISTANCE: "min(math.dist(query, row) for row, label in zip(x, y) if label == c)"},
    ),
    Mistake(
        "mean-distance",
        "This averages the distances to a class's rows, which counts against a class that is "
        "spread out. Average the rows first, then measure one distance.",
        {DISTANCE: "sum(math.dist(query, row) for row, t in zip(x, y) if t == c) / y.count(c)"},
    ),
    Mistake(
        "manhattan",
        "Adding up absolute differences gives the Manhattan distance. Square them instead.",
        {DISTANCE: "sum(abs(a - b) for a, b in zip(query, centroids[c]))"},
    ),
    Mistake(
        "position-for-label",
        "The result holds a centroid's position in your list, not its label. The two differ when "
        "the labels have gaps, as 3 and 7 do.",
        {"[min(labels,": "[labels.index(min(labels,", "centroids[c]))": "centroids[c])))"},
    ),
    Mistake(
        "tie-break",
        "When centroids are equally near, the smallest label must win. Go through the labels in "
        "sorted order, and replace the best only when another is strictly nearer.",
        {"sorted(set(y))": "list(dict.fromkeys(y))"},
        {"sorted(set(y))": "sorted(set(y), reverse=True)"},
        {"sorted(set(y))": "list(set(y))"},
    ),
]
