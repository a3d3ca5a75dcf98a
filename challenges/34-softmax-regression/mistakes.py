from judge.kit import Mistake

LOSS = "sum(s - z[label] for z, s, label in zip(logits, log_sums, y)) / n"

mistakes = [
    Mistake(
        "gradient-not-averaged",
        "A gradient is summed over the rows but not divided by n, so its step is n times too long. "
        "The loss is a mean, and so are both of its gradients.",
        {"zip(errors, x)) / n": "zip(errors, x))", "sum(errors) / n": "sum(errors)"},
        {"zip(errors, x)) / n": "zip(errors, x))"},
        {"sum(errors) / n": "sum(errors)"},
    ),
    Mistake(
        "loss-not-averaged",
        "The training is right, but `losses` holds sums. Divide each by the number of rows.",
        {"log_sums, y)) / n": "log_sums, y))"},
    ),
    Mistake(
        "loss-after-step",
        "Each loss is measured after its update. Record it before, from the logits that give you "
        "the gradient: the first loss is always `log(classes)`.",
        {
            f"        losses.append({LOSS})\n": "",
            "    return weight": "        losses.append(sum(logsumexp(z) - z[t] for z, t in "
            "zip(linear(x, weight, bias), y)) / n)\n    return weight",
        },
    ),
    Mistake(
        "uphill",
        "The parameters move uphill. With the error written as probability minus target, the "
        "gradient is subtracted.",
        {"[j] -=": "[j] +=", "bias[c] -=": "bias[c] +="},
    ),
    Mistake(
        "bias-frozen",
        "The bias stays at zero. It has a gradient too: the mean of its class's errors.",
        {"lr * sum(errors) / n": "0.0"},
    ),
    Mistake(
        "shared-rows",
        "All the classes share one row of weights. `[[0.0] * d] * classes` repeats the same list; "
        "build each row in a comprehension.",
        {"[[0.0] * d for _ in range(classes)]": "[[0.0] * d] * classes"},
    ),
    Mistake(
        "classes-from-labels",
        "The number of classes is worked out from `y`, where some may never occur. Use `classes`.",
        {"    weight = [": "    classes = max(y) + 1\n    weight = ["},
    ),
    Mistake(
        "log-of-probability",
        "The loss takes the log of a probability, which rounds to 0 when the model is confidently "
        "wrong, and a small floor only caps the damage. Use `logsumexp(z) - z[label]`.",
        {"s - z[label]": "-math.log(math.exp(z[label] - s))"},
        {"s - z[label]": "-math.log(max(math.exp(z[label] - s), 1e-12))"},
        {"s - z[label]": "-math.log(max(math.exp(z[label] - s), 1e-15))"},
        {"s - z[label]": "-math.log(math.exp(z[label] - s) + 1e-9)"},
    ),
    Mistake(
        "bias-not-in-logits",
        "The bias is updated, but never added to the logits, so it can't affect what is learned. "
        "Each logit is `dot(weight[c], row) + bias[c]`.",
        {"linear(x, weight, bias)": "linear(x, weight, [0.0] * classes)"},
    ),
]
