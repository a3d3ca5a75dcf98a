from judge.kit import Mistake

mistakes = [
    Mistake(
        "averaged-velocity",
        "The gradient is scaled by `1 - momentum`, as in Adam's moving average. Here the velocity "
        "is a fading sum: `momentum * v + g`.",
        {"old_v + g": "old_v + (1 - momentum) * g"},
    ),
    Mistake(
        "rate-inside-velocity",
        "The learning rate is folded into the velocity, as some books have it. Here the velocity "
        "adds up raw gradients, and `lr` comes in only when the parameter moves.",
        {
            "old_v + g": "old_v + lr * g",
            "= g + momentum": "= lr * g + momentum",
            "lr * direction": "direction",
        },
        {
            "old_v + g": "old_v - lr * g",
            "= g + momentum": "= -lr * g + momentum",
            "- lr * direction": "+ direction",
        },
    ),
    Mistake(
        "stale-velocity",
        "The step is taken with the velocity that came in. Update the velocity first, and use the "
        "new one, with Nesterov momentum as well.",
        {"momentum * v if": "momentum * old_v if", "else v": "else old_v"},
        {"else v": "else old_v"},
    ),
    Mistake(
        "nesterov-changes-nothing",
        "With `nesterov=True` you take the ordinary step. The direction should be "
        "`g + momentum * v` with the new `v`: with the old one, that is just the new velocity.",
        {"g + momentum * v if nesterov else v": "v"},
    ),
    Mistake(
        "direction-stored",
        "With Nesterov momentum, the direction of the step is returned as the velocity. The stored "
        "velocity is `momentum * v + g` in both modes.",
        {"append(v)": "append(direction)"},
    ),
    Mistake(
        "velocity-not-returned",
        "The parameters move correctly, but the old velocity is returned, so no speed would ever "
        "build up. Return the updated one.",
        {"append(v)": "append(old_v)"},
    ),
    Mistake(
        "uphill",
        "The step goes uphill. A gradient points to where the loss rises, so subtract it.",
        {"p - lr": "p + lr"},
    ),
    Mistake(
        "zero-momentum-replaced",
        "A `momentum` of 0 is replaced by the default, as `momentum or 0.9` would do. Zero is a "
        "real setting: it gives plain gradient descent.",
        {"momentum * old_v": "(momentum := momentum or 0.9) * old_v"},
    ),
]
