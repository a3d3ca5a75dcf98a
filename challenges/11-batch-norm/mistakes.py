from judge.kit import Mistake

mistakes = [
    Mistake(
        "running-variance-uncorrected",
        "The running variance is updated with the population variance. Multiply by "
        "`n / (n - 1)` for the update, and only there.",
        {"v * n / (n - 1)": "v"},
    ),
    Mistake(
        "output-variance-corrected",
        "In training, `y` is computed with a variance divided by n − 1. That version is for the "
        "running variance alone: normalize with the one divided by n.",
        {"    else:": "        var = [v * n / (n - 1) for v in var]\n    else:"},
    ),
    Mistake(
        "momentum-reversed",
        "The weights of the update are swapped. Here `momentum` is the share of the new batch, and "
        "the old value keeps `1 - momentum`.",
        {"(1 - momentum) * a + momentum * b": "momentum * a + (1 - momentum) * b"},
    ),
    Mistake(
        "running-statistics-in-training",
        "In training, `y` is normalized with the running statistics. Use the batch's own: the "
        "running ones are only being recorded for later.",
        {"    else:\n        mean, var": "    mean, var"},
    ),
    Mistake(
        "batch-statistics-at-inference",
        "At inference, `y` is normalized with the batch's statistics. Use the running ones, so "
        "that each example's output depends on that example alone.",
        {"= running_mean, running_var": "= zip(*map(mean_variance, zip(*x)))"},
        {"if training:": "if True:"},
    ),
    Mistake(
        "never-updated",
        "The running statistics come back unchanged from training. Blend the batch's statistics "
        "into them, and return the new lists.",
        {"(1 - momentum) * a + momentum * b": "a"},
    ),
    Mistake(
        "wrong-axis",
        "The statistics are taken along each row, as in layer normalization. Take them down each "
        "column: one mean and one variance for each feature.",
        {"column in zip(*x)": "column in x"},
        {
            "(v - mean[j]) / std[j]": (
                "((v - mean_variance(row)[0]) / math.sqrt(mean_variance(row)[1] + eps)"
                " if training else (v - mean[j]) / std[j])"
            )
        },
    ),
    Mistake(
        "eps-after-root",
        "`eps` is added to the standard deviation. It goes on the variance, before the square "
        "root, in both modes.",
        {"math.sqrt(v + eps)": "math.sqrt(v) + eps"},
    ),
    Mistake(
        "running-variance-holds-std",
        "The running variance is updated with a standard deviation, or with `eps` included. "
        "Record the variance itself: `eps` and the root belong to `y` alone.",
        {"[v * n / (n - 1) for": "[(v + eps) * n / (n - 1) for"},
        {"[v * n / (n - 1) for": "[v * n / (n - 1) + eps for"},
        {"[v * n / (n - 1) for": "[v**0.5 * n / (n - 1) for"},
        {"[v * n / (n - 1) for": "[(v * n / (n - 1)) ** 0.5 for"},
    ),
]
