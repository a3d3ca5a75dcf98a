from judge.kit import Mistake

SKIP = "        if p_i == 0:\n            continue\n"
INFINITE = "        if q_i == 0:\n            return math.inf\n"

mistakes = [
    Mistake(
        "arguments-reversed",
        "This is the divergence in the other direction. `p` supplies the weights, and goes on top "
        "of the fraction.",
        {"zip(p, q)": "zip(q, p)"},
    ),
    Mistake(
        "fraction-upside-down",
        "The sign is wrong: a divergence is never negative. The logarithm is of `p_i / q_i`, with "
        "no minus in front.",
        {"p_i / q_i": "q_i / p_i"},
    ),
    Mistake(
        "not-in-nats",
        "The result is in another unit. Nats come from the natural logarithm, `math.log`.",
        {"math.log(": "math.log2("},
        {"math.log(": "math.log10("},
    ),
    Mistake(
        "impossible-outcome-skipped",
        "An outcome with `q_i == 0` is skipped although `p` says it can happen. That is the worst "
        "error `q` can make, and the answer is `math.inf`.",
        {"return math.inf": "continue"},
    ),
    Mistake(
        "shared-zero",
        "An outcome that both distributions rule out makes your result infinite. It never "
        "happens, so it costs nothing: test `p_i == 0` first.",
        {SKIP + INFINITE: INFINITE + SKIP},
    ),
    Mistake(
        "zeros-unguarded",
        "A zero reaches the logarithm or the division. Skip the outcomes where `p_i` is 0, and "
        "return `math.inf` if `q_i` is 0 at any other.",
        {SKIP: "", "if q_i == 0": "if q_i == 0 < p_i"},
        {INFINITE: ""},
        {SKIP + INFINITE: ""},
    ),
    Mistake(
        "epsilon-added",
        "A small constant is added to `q_i`, which swamps a tiny probability. Leave it out, and "
        "handle exact zeros with the two rules.",
        *({INFINITE: "", "/ q_i": f"/ (q_i + {eps})"} for eps in (1e-9, 1e-10, 1e-12, 1e-15)),
        *({"/ q_i": f"/ (q_i + {eps})"} for eps in (1e-9, 1e-12)),
    ),
    Mistake(
        "cross-entropy",
        "This is the cross-entropy, which stays above 0 even when `q` equals an uncertain `p`. "
        "Subtract the entropy of `p`: the logarithm is of `p_i / q_i`.",
        {"p_i / q_i": "1 / q_i"},
    ),
    Mistake(
        "averaged",
        "The sum is divided by the number of outcomes. The weights `p_i` already make it an "
        "average, so return it as it is.",
        {"return total": "return total / len(p)"},
    ),
    Mistake(
        "tiny-taken-for-zero",
        "A very small probability is treated as 0. Only an exact 0 is special, so compare with "
        "`== 0` and let the logarithm deal with the rest.",
        {"q_i == 0": "q_i < 1e-15"},
        {"p_i == 0": "p_i < 1e-15"},
        {"q_i == 0": "q_i < 1e-15", "p_i == 0": "p_i < 1e-15"},
    ),
]
