from judge.kit import Mistake

ORDER = "z_i, z_f, z_g, z_o ="

mistakes = [
    Mistake(
        "block-order",
        "The blocks are read in another order. Books and libraries differ, and here it is input "
        "gate, forget gate, candidate, output gate.",
        {ORDER: "z_f, z_i, z_g, z_o ="},
        {ORDER: "z_i, z_f, z_o, z_g ="},
        {ORDER: "z_f, z_i, z_o, z_g ="},
        {ORDER: "z_i, z_g, z_f, z_o ="},
    ),
    Mistake(
        "blocks-interleaved",
        "Every fourth score is taken for a gate, which only works with one unit. Each gate is a "
        "run of `n` consecutive scores.",
        {"z[start : start + n] for start in range(0, len(z), n)": "z[k::4] for k in range(4)"},
    ),
    Mistake(
        "candidate-squashing",
        "The candidate isn't squashed with tanh. It has to lie between −1 and 1, so that it can "
        "lower the memory as well as raise it.",
        {"[math.tanh(v) for v in z_g]": "sigmoid(z_g)"},
        {"[math.tanh(v) for v in z_g]": "z_g"},
    ),
    Mistake(
        "old-memory-shown",
        "The new hidden state is made from the old cell state. Update the cell state first, and "
        "take the tanh of the result.",
        {"math.tanh(new_c[k])": "math.tanh(c[k])"},
    ),
    Mistake(
        "output-not-squashed",
        "The output gate multiplies the raw cell state. Pass it through tanh first, which keeps "
        "the hidden state between −1 and 1.",
        {"math.tanh(new_c[k])": "new_c[k]"},
    ),
    Mistake(
        "forget-gate-inverted",
        "The old memory is multiplied by `1 - f`. Despite its name, the forget gate is the share "
        "that is kept.",
        {"f[k] * c[k]": "(1 - f[k]) * c[k]"},
    ),
    Mistake(
        "states-swapped",
        "The two states are right, but in the wrong order. Return the hidden state first.",
        {"return new_h, new_c": "return new_c, new_h"},
    ),
    Mistake(
        "gate-overflow",
        "A very negative score makes a gate overflow, as `1 / (1 + exp(-v))` does. The imported "
        "`sigmoid` is safe at both ends.",
        {
            "sigmoid(z_i), sigmoid(z_f), sigmoid(z_o)": (
                "([1 / (1 + math.exp(-v)) for v in part] for part in (z_i, z_f, z_o))"
            )
        },
    ),
]
