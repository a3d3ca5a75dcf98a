from judge.kit import Mistake

FIRST = "h = add(x, attend(x, params, heads))"
SECOND = "add(h, feed_forward(h, params))"
NORM_1 = '[layer_norm(row, params["gamma1"], params["beta1"]) for row in x]'
NORM_2 = '[layer_norm(row, params["gamma2"], params["beta2"]) for row in h]'

mistakes = [
    Mistake(
        "post-norm",
        "The norms come after the additions, as in the original Transformer. Here each one is "
        "applied to the input of its branch, and the sum is left as it is.",
        {
            NORM_1: "x",
            NORM_2: "h",
            FIRST: f"x = add(x, attend(x, params, heads))\n    h = {NORM_1}",
            f"return {SECOND}": f"h = {SECOND}\n    return {NORM_2}",
        },
    ),
    Mistake(
        "residual-normalized",
        "A branch's result is added to the normalized rows. Add it to the rows as they were "
        "before the norm, which means keeping both.",
        {"h = add(x,": f"h = add({NORM_1},", "return add(h,": f"return add({NORM_2},"},
        {"h = add(x,": f"h = add({NORM_1},"},
        {"return add(h,": f"return add({NORM_2},"},
    ),
    Mistake(
        "residual-missing",
        "A branch's result replaces its input. Both halves add to what they were given.",
        {FIRST: "h = attend(x, params, heads)"},
        {SECOND: "feed_forward(h, params)"},
        {FIRST: "h = attend(x, params, heads)", SECOND: "feed_forward(h, params)"},
    ),
    Mistake(
        "second-half-uses-x",
        "The second half goes back to `x`. It should both read from and add to `h`, which "
        "includes what attention found.",
        {"return add(h,": "return add(x,"},
        {SECOND: "add(h, feed_forward(x, params))"},
    ),
    Mistake(
        "not-causal",
        "Tokens can see those after them. Pass `causal=True` to the attention.",
        {", causal=True": ""},
    ),
    Mistake(
        "one-norm-for-both",
        "The second norm reuses parameters of the first. It has its own, `gamma2` and `beta2`.",
        {'"gamma2"': '"gamma1"', '"beta2"': '"beta1"'},
        {'"beta2"': '"beta1"'},
    ),
    Mistake(
        "norm-missing",
        "A branch reads its input without normalizing it. Attention and the feed-forward network "
        "each begin with a layer norm.",
        {NORM_1: "x"},
        {NORM_2: "h"},
    ),
    Mistake(
        "wrong-activation",
        "The step between the two feed-forward layers isn't the exact GELU. Apply `gelu(row)`, "
        "with no approximation, to each row there.",
        {"gelu(row)": 'gelu(row, "tanh")'},
        {"gelu(row)": "[max(z, 0.0) for z in row]"},
        {"gelu(row)": "row"},
    ),
]

equivalent = {
    "return [[u + v for u, v in zip(right, left)] for left, right in zip(a, b)]": (
        "Addition commutes."
    ),
    "return [[u + v for u, v in zip(left, right)] for left, right in zip(b, a)]": (
        "Addition commutes."
    ),
    "h = add(attend(x, params, heads), x)": "Addition commutes.",
    "return add(feed_forward(h, params), h)": "Addition commutes.",
}
