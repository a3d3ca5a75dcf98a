from judge.kit import Mistake

mistakes = [
    Mistake(
        "no-intercept",
        "The fit is forced through the origin. Centre `x` and `y` first, or add a column of ones, "
        "so that the intercept is free.",
        {"sum(column) / len(x)": "0.0", "sum(y) / len(y)": "0.0"},
    ),
    Mistake(
        "intercept-is-mean",
        "The weights are right, but the intercept is that of the centred features. Move it back: "
        "subtract `dot(weights, means)` from the mean of `y`.",
        {"y_mean - dot(weights, means)": "y_mean"},
    ),
    Mistake(
        "intercept-penalized",
        "The penalty shrinks the intercept too. If you use a column of ones, leave its diagonal "
        "entry alone when you add `ridge`.",
        {
            "    means = [": "    x = [[*row, 1.0] for row in x]\n    means = [",
            "sum(column) / len(x)": "0.0",
            "sum(y) / len(y)": "0.0",
            "weights, y_mean - dot(weights, means)": "weights[:-1], weights[-1]",
        },
    ),
    Mistake(
        "ridge-against-mean",
        "The penalty is n times too strong, as happens when the squared errors are averaged. Here "
        "they are summed, so add `ridge` to sums of products, not to covariances.",
        {"+= ridge": "+= ridge * len(x)"},
    ),
    Mistake(
        "ridge-everywhere",
        "`ridge` is added to every entry of the matrix. It belongs on the diagonal only.",
        {"gram[j][j] += ridge": "gram[j] = [v + ridge for v in gram[j]]"},
    ),
    Mistake(
        "one-feature-at-a-time",
        "Each weight is fitted as if its feature were alone, so features that move together all "
        "claim the same effect. Solve for the weights jointly.",
        {"[[dot(a, b) for": "[[dot(a, b) * (a is b) for"},
    ),
    Mistake(
        "hidden-ridge",
        "A small number is added to the diagonal even when `ridge` is 0. That shrinks the weights "
        "of small features, and the constraints already rule out a zero pivot.",
        {"+= ridge": "+= ridge + 1e-6"},
        {"+= ridge": "+= ridge + 1e-5"},
        {"+= ridge": "+= ridge + 1e-8"},
    ),
    Mistake(
        "no-back-substitution",
        "Only the last weight is right: the elimination clears the entries below the diagonal, "
        "but not those above it. Clear both, or substitute back from the last row to the first.",
        {"pivot)] for row in rows]": "pivot)] if k > i else row for k, row in enumerate(rows)]"},
    ),
]

equivalent = {
    "y_centred = [v + y_mean for v in y]": "Centred columns sum to 0, so a shift of y drops out.",
    "y_centred = [v for v in y]": "Centred columns sum to 0, so a shift of y drops out.",
}
