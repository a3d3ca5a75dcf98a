from judge.kit import Mistake

mistakes = [
    Mistake(
        "statistics-held-constant",
        "`grad_x` treats the mean and the variance as constants. Both are computed from `x`, and "
        "each adds a term that involves the whole vector.",
        {"(d[j] - shift - x_hat[j] * stretch)": "d[j]"},
    ),
    Mistake(
        "variance-route-missing",
        "`grad_x` lacks the route through the variance. Also subtract `x_hat[j]` times the mean of "
        "`grad_y * gamma * x_hat`, before dividing by `s`.",
        {" - x_hat[j] * stretch": ""},
    ),
    Mistake(
        "mean-route-missing",
        "`grad_x` lacks the route through the mean, so its entries don't add up to 0. Also "
        "subtract the mean of `grad_y * gamma`, before dividing by `s`.",
        {" - shift": ""},
    ),
    Mistake(
        "own-output-only",
        "Each input gets a gradient from its own output alone. Through the mean and the variance "
        "it moves all the other outputs too, so sum over them.",
        {"(d[j] - shift - x_hat[j] * stretch)": "d[j] * (1 - 1 / n - x_hat[j] ** 2 / n)"},
    ),
    Mistake(
        "gamma-misplaced",
        "`grad_x` is right only when `gamma` is all ones, or all equal. Multiply each `grad_y[i]` "
        "by its own `gamma[i]` first, and take the two means of those products.",
        {"grad_y[i] * gamma[i]": "grad_y[i]"},
        {"grad_y[i] * gamma[i]": "grad_y[i]", "[(d[j]": "[gamma[j] * (d[j]"},
        {"sum(d) / n": "sum(grad_y) / n", "sum(d[i] *": "sum(grad_y[i] *"},
    ),
    Mistake(
        "sums-not-means",
        "A correction in `grad_x` is n times too large. Each element makes up only 1/n of the "
        "mean and of the variance, so both sums are divided by n.",
        {"sum(d) / n": "sum(d)", "range(n)) / n": "range(n))"},
        {"sum(d) / n": "sum(d)"},
        {"range(n)) / n": "range(n))"},
    ),
    Mistake(
        "last-division",
        "`grad_x` points the right way, but has the wrong size. Divide the whole bracket once by "
        "`s`, which is `sqrt(var + eps)`.",
        {"stretch) / s": "stretch)"},
        {"stretch) / s": "stretch) / s**2"},
        {"stretch) / s": "stretch) / s / n"},
    ),
    Mistake(
        "gamma-gradient-from-x",
        "`grad_gamma` uses the raw input. What `gamma` multiplied was the normalized input, so "
        "use `grad_y[i] * x_hat[i]`.",
        {"grad_y[i] * x_hat[i]": "grad_y[i] * x[i]"},
    ),
    Mistake(
        "eps-differs-from-forward",
        "Your `s` isn't the one from the forward pass. It is `sqrt(var + eps)`, with the `eps` "
        "that was passed in.",
        {"math.sqrt(var + eps)": "math.sqrt(var) + eps"},
        {"var + eps": "var"},
        {"var + eps": "var + 1e-5"},
    ),
    Mistake(
        "variance-from-squares",
        "The variance loses its digits when the values are far from 0, as the mean of the squares "
        "minus the squared mean does. Square the distances from the mean, or call "
        "`mean_variance`.",
        {"var + eps": "sum(v * v for v in x) / n - mean * mean + eps"},
    ),
    Mistake(
        "sample-variance",
        "The variance is divided by n − 1, but the forward pass divided it by n.",
        {"var + eps": "var * n / max(n - 1, 1) + eps"},
    ),
    Mistake(
        "gamma-in-its-own-gradient",
        "`grad_gamma` has an extra factor of `gamma`. The slope of `gamma * x_hat` with respect "
        "to `gamma` is just `x_hat`.",
        {"grad_y[i] * x_hat[i]": "grad_y[i] * gamma[i] * x_hat[i]"},
    ),
]
