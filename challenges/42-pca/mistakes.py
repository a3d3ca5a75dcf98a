from judge.kit import Mistake

START = "[math.cos(i) for i in range(len(matrix))]"

mistakes = [
    Mistake(
        "not-centred",
        "The data isn't centred, so the first direction leans towards where the cloud lies instead "
        "of along it. Subtract each column's mean first.",
        {"value - mean for": "value for"},
    ),
    Mistake(
        "one-mean",
        "One mean is taken over the whole table. Each feature is centred on its own mean.",
        {"sum(column) / len(x)": "sum(map(sum, x)) / (len(x) * len(x[0]))"},
    ),
    Mistake(
        "standardized",
        "The features are rescaled to equal variance, which gives the eigenvectors of the "
        "correlation matrix. Here they are only centred.",
        {"[[dot(a, b) for": "[[dot(a, b) / (math.hypot(*a) * math.hypot(*b) or 1) for"},
    ),
    Mistake(
        "no-deflation",
        "The first component comes back again, because it hasn't been removed in full. Before "
        "looking for the next, subtract `eigenvalue * v[i] * v[j]`, not just `v[i] * v[j]`.",
        {"c - eigenvalue * vi * vj": "c"},
        {"c - eigenvalue * vi * vj": "c - (len(x) - 1) * vi * vj"},
        {"c - eigenvalue * vi * vj": "c - len(x) * vi * vj"},
        {"c - eigenvalue * vi * vj": "c - vi * vj"},
    ),
    Mistake(
        "regular-start",
        "The iteration starts from a vector such as `[1, 1]` or `[1, 0]`, which on symmetric data "
        "can be exactly perpendicular to the answer and stay so. Start from an irregular one.",
        {START: "[1.0] * len(matrix)"},
        {START: "[1.0] + [0.0] * (len(matrix) - 1)"},
    ),
    Mistake(
        "smallest-first",
        "The right directions come in the wrong order. The one with the most variance goes first.",
        {"return components": "return components[::-1]"},
    ),
    Mistake(
        "projected-rows",
        "These are the coordinates of the rows along the components. Return the directions "
        "themselves: `k` vectors, each with one entry per feature.",
        {"return components": "return [[dot(r, v) for v in components] for r in zip(*centred)]"},
    ),
    Mistake(
        "too-few-steps",
        "The iteration stops before the vector has settled, which shows most when two eigenvalues "
        "are close. Take 100 steps for each component.",
        *({"range(100)": f"range({steps})"} for steps in (10, 20)),
    ),
    Mistake(
        "epsilon-in-length",
        "A small number is added to the length before dividing, so when the variances are tiny "
        "the vectors come out shorter than 1. The length is never 0 here: use it as it is.",
        {
            "value / length": "value / (length + (len(x) - 1) * 1e-8)",
            "def top_eigenvector(matrix)": "def top_eigenvector(matrix, x)",
            "top_eigenvector(cov)": "top_eigenvector(cov, x)",
        },
    ),
    Mistake(
        "not-unit-length",
        "The directions are right, but each has the length of its eigenvalue. Return the vector "
        "after dividing by its length, not before.",
        {"components.append(v)": "components.append([eigenvalue / (len(x) - 1) * vi for vi in v])"},
    ),
]

equivalent = {
    "for _ in range(101):": "The iteration has converged well before its last step.",
    "if math.dist(previous, v) <= 1e-08:": "The threshold is far below the tolerance.",
    "if math.dist(previous, v) < 2e-08:": "The threshold is far below the tolerance.",
    "pass  # without break": "Further steps change nothing but the time.",
    "centred = [[mean - value for value in column] for column, mean in zip(zip(*x), means)]": (
        "The two changes of sign cancel in every product."
    ),
}
