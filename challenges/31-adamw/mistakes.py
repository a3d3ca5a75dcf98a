from judge.kit import Mistake

DECAY = "p - lr * weight_decay * p - step"

mistakes = [
    Mistake(
        "decay-in-gradient",
        "The decay is added to the gradient, which makes this Adam with an L2 penalty. AdamW keeps "
        "it out of `m` and `v`, and shrinks the parameter directly.",
        {"m_i = beta1": "g += weight_decay * p\n        m_i = beta1", DECAY: "p - step"},
    ),
    Mistake(
        "decay-without-rate",
        "The decay isn't multiplied by the learning rate. Each step removes "
        "`lr * weight_decay * p`.",
        {"lr * weight_decay * p": "weight_decay * p"},
    ),
    Mistake(
        "decay-after-step",
        "The decay is applied to the parameter after it has moved, so it shrinks the step too. "
        "Take it from the old value.",
        {DECAY: "(p - step) * (1 - lr * weight_decay)"},
    ),
    Mistake(
        "no-bias-correction",
        "An average is used without its correction, so the early steps have the wrong size. Divide "
        "`m` by `1 - beta1 ** t`, and `v` by `1 - beta2 ** t`.",
        {" / (1 - beta1**t)": "", " / (1 - beta2**t)": ""},
        {" / (1 - beta1**t)": ""},
        {" / (1 - beta2**t)": ""},
    ),
    Mistake(
        "wrong-power",
        "The corrections use the wrong power of beta. It is exactly `t`, which already counts this "
        "step.",
        {"beta1**t": "beta1 ** (t + 1)", "beta2**t": "beta2 ** (t + 1)"},
        {"beta1**t": "beta1", "beta2**t": "beta2"},
    ),
    Mistake(
        "corrected-averages-returned",
        "The corrected averages are returned, so the next step would correct them again. Return "
        "`m` and `v` as they were before the division.",
        {"append(m_i)": "append(m_hat)", "append(v_i)": "append(v_hat)"},
    ),
    Mistake(
        "eps-misplaced",
        "`eps` is in the wrong place, which shows when gradients are tiny or `eps` is large. "
        "Correct `v`, take the root, and then add it: `sqrt(v_hat) + eps`.",
        {"math.sqrt(v_hat) + eps": "math.sqrt(v_hat + eps)"},
        {"math.sqrt(v_hat) + eps": "math.sqrt(v_hat) + eps / math.sqrt(1 - beta2**t)"},
        {"(math.sqrt(v_hat) + eps)": "max(math.sqrt(v_hat), eps)"},
    ),
    Mistake(
        "no-square-root",
        "The step is divided by `v_hat`, an average of squares. Divide by its square root, which "
        "is in the same units as the gradient.",
        {"math.sqrt(v_hat)": "v_hat"},
    ),
]
