from judge.kit import Mistake

IMPORT = "from blocks.log_sum_exp import logsumexp"
MATH = {IMPORT: f"import math\n{IMPORT}"}

mistakes = [
    Mistake(
        "ignored-rows-counted",
        "Ignored rows add nothing to the sum, but are still counted in the mean. Divide by the "
        "number of rows that remain.",
        {"/ len(losses)": "/ len(targets)"},
    ),
    Mistake(
        "sum-not-mean",
        "The rows' losses are added up, so a bigger batch looks worse. Return their mean.",
        {"sum(losses) / len(losses)": "sum(losses)"},
    ),
    Mistake(
        "ignore-index-assumed",
        "The rows to skip are chosen without `ignore_index`. Compare each target with that "
        "argument: it can be any integer, even a real class such as 0.",
        {"target == ignore_index": "target == -100"},
        {"target == ignore_index": "target < 0"},
        {"target == ignore_index": "not 0 <= target < len(row)"},
    ),
    Mistake(
        "smoothing-skips-target",
        "Your smoothing is shared among the C − 1 wrong classes. Share it among all C, so that "
        "the right class gets a part too.",
        {"-sum(log_p) / len(row)": "-(sum(log_p) + hard) / max(len(row) - 1, 1)"},
    ),
    Mistake(
        "smoothed-weights",
        "The smoothed target doesn't add up to 1. Every class gets `label_smoothing / C`, and the "
        "right class gets `1 - label_smoothing` on top of that.",
        {"-sum(log_p) / len(row)": "-sum(log_p)"},
        {"(1 - label_smoothing) * hard": "hard"},
        {"-sum(log_p) / len(row)": "-(sum(log_p) + hard) / len(row)"},
    ),
    Mistake(
        "log-of-probability",
        "The probabilities are computed first, and extreme logits make that overflow or round to "
        "0. Get each log probability directly, as `z - logsumexp(row)`.",
        MATH | {"z - log_total": "math.log(math.exp(z - log_total))"},
        MATH | {"z - log_total": "math.log(math.exp(z) / sum(map(math.exp, row)))"},
        MATH | {"= logsumexp(row)": "= math.log(sum(map(math.exp, row)))"},
    ),
    Mistake(
        "probability-floored",
        "A small constant keeps the probability away from 0, which caps the loss of a badly wrong "
        "answer. `z - logsumexp(row)` needs no such guard.",
        *(
            MATH | {"z - log_total": f"math.log(math.exp(z - log_total) + {eps})"}
            for eps in (1e-9, 1e-12, 1e-15)
        ),
    ),
    Mistake(
        "sign-flipped",
        "This is the mean log probability, which is never above 0. The loss is its negative.",
        {"return sum(losses)": "return -sum(losses)"},
    ),
]
