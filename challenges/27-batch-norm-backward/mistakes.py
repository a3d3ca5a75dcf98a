from judge.kit import Mistake

BRACKET = "(g - d_beta / n - h * d_gamma / n)"

mistakes = [
    Mistake(
        "evaluation-mode-gradient",
        "`grad_y * gamma / s` is the gradient when the statistics are fixed. In training they come "
        "from the batch, so gradient also flows through the mean and the variance.",
        {BRACKET: "g"},
    ),
    Mistake(
        "variance-held-constant",
        "`grad_x` allows for the moving mean, but not for the moving variance. The missing term "
        "is `x_hat * grad_gamma / n`, subtracted inside the bracket.",
        {" - h * d_gamma / n": ""},
    ),
    Mistake(
        "mean-held-constant",
        "`grad_x` allows for the moving variance, but not for the moving mean. Subtract each "
        "column's average gradient too, and the column will add up to 0.",
        {" - d_beta / n": ""},
    ),
    Mistake(
        "parameter-gradients-averaged",
        "`grad_gamma` and `grad_beta` are divided by the batch size. Every example uses the same "
        "two parameters, so their gradients are plain sums.",
        {"return d_column, d_gamma, d_beta": "return d_column, d_gamma / n, d_beta / n"},
    ),
    Mistake(
        "corrections-not-divided",
        "The two sums are subtracted from `grad_x` whole. One example is only 1/n of the batch's "
        "statistics, so divide each sum by the number of rows.",
        {BRACKET: "(g - d_beta - h * d_gamma)"},
    ),
    Mistake(
        "gamma-left-out",
        "`grad_x` is right only where `gamma` is 1. The forward pass scaled each column by its "
        "`gamma`, so the gradient is scaled by it too.",
        {"gamma / s *": "1 / s *"},
    ),
    Mistake(
        "unbiased-variance",
        "The variance is divided by n − 1. That form only feeds the running variance: the batch "
        "itself was normalized with n.",
        {"var + eps": "var * n / (n - 1) + eps"},
        {"var + eps": "var * n / (n - 1) + eps", "d_gamma / n": "d_gamma / (n - 1)"},
    ),
    Mistake(
        "left-as-columns",
        "`grad_x` has the right numbers, but one row for each feature. Transpose it back to one "
        "row for each example.",
        {"in zip(*columns)": "in columns"},
    ),
    Mistake(
        "eps-misplaced",
        "The divisor differs from the forward pass's, which shows when a column barely varies or "
        "`eps` is large. Use `sqrt(var + eps)`, with the argument `eps`.",
        {"math.sqrt(var + eps)": "math.sqrt(var) + eps"},
        {"var + eps": "var"},
        {"var + eps": "var + 1e-5"},
    ),
    Mistake(
        "variance-from-squares",
        "A column far from 0 gets an inaccurate variance, as happens when the squared mean is "
        "subtracted from the mean of the squares. `mean_variance` avoids that subtraction.",
        {"var + eps": "sum(v * v for v in column) / n - mean * mean + eps"},
    ),
    Mistake(
        "divided-by-features",
        "The sums in `grad_x` are divided by the number of features. The statistics were taken "
        "down each column, so divide by the number of rows.",
        {
            BRACKET: "(g - d_beta / width - h * d_gamma / width)",
            "grads, eps):": "grads, eps, width):",
            "(*f, eps)": "(*f, eps, len(gamma))",
        },
    ),
]

equivalent = {
    "d_gamma = sum(g * h for g, h in zip(x_hat, grads))": "Multiplication commutes.",
}
