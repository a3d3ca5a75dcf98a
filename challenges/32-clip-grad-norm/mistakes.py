from judge.kit import Mistake

NORM = "math.sqrt(sum(g * g for tensor in grads for g in tensor))"
SCALE = "max_norm / max(norm, max_norm)"

mistakes = [
    Mistake(
        "each-tensor-separately",
        "Each tensor is clipped by its own norm, which changes the balance between them. Compute "
        "one factor from the global norm, and apply it to all.",
        {"g * scale": "g * max_norm / max(math.hypot(*tensor), max_norm)"},
    ),
    Mistake(
        "entries-clamped",
        "Each entry is clamped to the limit, which turns the gradient. Multiply all the entries "
        "by one factor instead.",
        {"g * scale": "max(-max_norm, min(g, max_norm))"},
    ),
    Mistake(
        "always-rescaled",
        "A short gradient is stretched up to `max_norm`. Scale only when the norm is over the "
        "limit.",
        {SCALE: "max_norm / norm"},
        {SCALE: "max_norm / (norm + 1e-6)"},
    ),
    Mistake(
        "clipped-norm-returned",
        "The norm that you return is the one after clipping, which hides every spike. Return the "
        "norm that the gradients came in with.",
        {"grads], norm": "grads], norm * scale"},
    ),
    Mistake(
        "norms-added",
        "The tensors' norms are added up, which overstates the total. Add their squares, and take "
        "one root at the end.",
        {NORM: "sum(math.hypot(*tensor) for tensor in grads)"},
    ),
    Mistake(
        "no-square-root",
        "The sum of squares is used as the norm. Take its square root before you compare or "
        "divide.",
        {"math.sqrt(sum(": "(sum("},
    ),
    Mistake(
        "clipped-to-one",
        "A long gradient always ends up with a norm of 1. After dividing by the norm, multiply by "
        "`max_norm`.",
        {SCALE: "1 / norm if norm > max_norm else 1"},
    ),
    Mistake(
        "zero-gradient",
        "A gradient of all zeros makes you divide by a norm of 0. Compare the norm with "
        "`max_norm` before you divide.",
        {SCALE: "min(1, max_norm / norm)"},
    ),
]
