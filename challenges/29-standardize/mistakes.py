from judge.kit import Mistake

CONSTANT = "min(column) == max(column)"
DEVIATION = "math.sqrt(sum((v - sum(column) / n) ** 2 for v in column) / n)"

mistakes = [
    Mistake(
        "test-fitted-separately",
        "The test rows are scaled by their own mean and deviation. Reuse those of the training "
        "rows, so that a value means the same thing in both tables.",
        {"transform(test, stats)": "transform(test, fit(test))"},
    ),
    Mistake(
        "fitted-on-both",
        "The statistics include the test rows, which leaks the test set into training. Measure "
        "`train` alone.",
        {"fit(train)": "fit(train + test)"},
    ),
    Mistake(
        "sample-deviation",
        "The squared distances are divided by n − 1. Divide by n, so that each training column "
        "that varies comes out with a variance of exactly 1.",
        {"for v in column) / n": "for v in column) / (n - 1)"},
    ),
    Mistake(
        "divided-by-variance",
        "Each value is divided by the variance, so the result still depends on the feature's "
        "units. Take the square root.",
        {"math.sqrt(sum(": "(sum("},
    ),
    Mistake(
        "constant-column",
        "A column that is constant in training needs a divisor of 1. Its test values may differ "
        "from the constant, and should come out as `v - mean`.",
        {"return column[0], 1.0": "return column[0], 0.0"},
        {"return column[0], 1.0": "return column[0], math.inf"},
        {"return column[0], 1.0": "return 0.0, 1.0"},
    ),
    Mistake(
        "epsilon-added",
        "A small number is added to the deviation. On a constant column that multiplies the test "
        "values by millions. Leave it out, and divide such a column by 1.",
        {"return column[0], 1.0": "return column[0], 0.0", "/ std for": "/ (std + 1e-8) for"},
        {"return column[0], 1.0": "return column[0], 0.0", "/ std for": "/ (std + 1e-9) for"},
        {"return column[0], 1.0": "return column[0], 0.0", "/ std for": "/ (std + 1e-12) for"},
    ),
    Mistake(
        "one-scale-for-all",
        "One mean and one deviation are taken over the whole table, so the large features still "
        "drown the small ones. Each column needs its own.",
        {"mean_and_std(column) for": "mean_and_std(sum(rows, [])) for"},
    ),
    Mistake(
        "constant-by-deviation",
        "A constant column is missed when rounding leaves its computed deviation just above 0, "
        "and is then divided by that speck. Test the values instead: `min(column) == "
        "max(column)`.",
        *({CONSTANT: f"{DEVIATION} {test}"} for test in ("== 0", "< 1e-12")),
    ),
    Mistake(
        "small-spread-taken-for-none",
        "A column that varies only a little is left unscaled. No threshold suits every unit, so "
        "divide by 1 only when the values are all equal.",
        *({CONSTANT: f"{DEVIATION} < {least}"} for least in (1e-6, 1e-8)),
    ),
    Mistake(
        "variance-from-squares",
        "The deviation is inaccurate for a column far from 0, as it is when the squared mean is "
        "subtracted from the mean of the squares. Subtract the mean from each value first.",
        {"sum((v - mean) ** 2 for v in column) / n": "sum(v * v for v in column) / n - mean**2"},
    ),
]
