from judge.kit import Mistake

PAIRS = "zip(silu(gate), up)"
SILU = "[v * s for v, s in zip(x, sigmoid(x))]"
MATH = {"from blocks.dot_product": "import math\nfrom blocks.dot_product"}

mistakes = [
    Mistake(
        "sigmoid-gate",
        "The gate is a bare sigmoid, which makes this the older GLU. SiLU multiplies the sigmoid "
        "by the gate score itself.",
        {PAIRS: "zip(sigmoid(gate), up)"},
    ),
    Mistake(
        "branches-swapped",
        "The activation is applied to the `w_up` branch. It belongs on the `w_gate` branch, and "
        "the values stay linear.",
        {PAIRS: "zip(gate, silu(up))"},
    ),
    Mistake(
        "values-activated",
        "The values pass through the activation too. Apply SiLU to the gate scores alone, and "
        "multiply by the values afterwards.",
        {PAIRS: "zip(silu(gate), silu(up))"},
        {PAIRS: "zip(gate, up)", "w_down, hidden": "w_down, silu(hidden)"},
    ),
    Mistake(
        "branches-added",
        "The two branches are added. A gate multiplies, so that a shut gate silences its value.",
        {"g * u": "g + u"},
    ),
    Mistake(
        "other-activation",
        "The gate uses ReLU or GELU, which gives a relative of SwiGLU. This one needs "
        "`v * sigmoid(v)`.",
        {SILU: "[max(v, 0.0) for v in x]"},
        MATH | {SILU: "[v * (1 + math.erf(v / math.sqrt(2))) / 2 for v in x]"},
    ),
    Mistake(
        "silu-overflows",
        "A very negative gate score overflows, as it does in `v / (1 + exp(-v))`. Multiply by the "
        "imported `sigmoid`, which picks a safe form.",
        MATH | {SILU: "[v / (1 + math.exp(-v)) for v in x]"},
    ),
    Mistake(
        "no-down-projection",
        "These are the hidden units. Multiply them by `w_down` to get the output.",
        {"matvec(w_down, hidden)": "hidden"},
    ),
]

equivalent = {
    "return [v * s for v, s in zip(sigmoid(x), x)]": "It swaps the two factors of a product.",
    "hidden = [g * u for g, u in zip(up, silu(gate))]": "It swaps the two factors of a product.",
}
