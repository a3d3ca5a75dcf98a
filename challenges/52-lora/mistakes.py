from judge.kit import Mistake

mistakes = [
    Mistake(
        "not-divided-by-rank",
        "The update is multiplied by `alpha` alone. The scale is `alpha / r`, and the two agree "
        "only at rank 1.",
        {"alpha / len(a)": "alpha"},
    ),
    Mistake(
        "not-scaled",
        "The update is added as it is. Multiply it by `alpha / r` first.",
        {"scale * u": "u"},
    ),
    Mistake(
        "wrong-rank",
        "`alpha` is divided by the size of the input or the output. The rank is the size that `a` "
        "and `b` share: `len(a)`, or `len(b[0])`.",
        {"len(a)": "len(a[0])"},
        {"len(a)": "len(b)"},
    ),
    Mistake(
        "scale-rounded-down",
        "The scale is rounded down to a whole number. Divide `alpha` by the rank with `/`, not "
        "`//`.",
        {"alpha / len(a)": "alpha // len(a)"},
    ),
    Mistake(
        "frozen-path-scaled",
        "The scale multiplies the whole output. It applies to the adapter only, so that an "
        "untrained adapter leaves the layer unchanged.",
        {"f + scale * u": "scale * (f + u)"},
    ),
    Mistake(
        "frozen-path-missing",
        "This is only the adapter's correction. Add it to the output of the frozen `weight`.",
        {"f + scale * u": "scale * u"},
    ),
    Mistake(
        "adapter-after-layer",
        "The adapter is fed the frozen layer's output. The two paths run side by side, and both "
        "start from `x`.",
        {"matvec(a, vector)": "matvec(a, frozen)"},
    ),
    Mistake(
        "relu-in-bottleneck",
        "Negative numbers in the bottleneck are set to 0. LoRA has no activation between `a` and "
        "`b`, which is what lets it be merged into `weight`.",
        {"matvec(a, vector)": "[max(h, 0.0) for h in matvec(a, vector)]"},
    ),
]

equivalent = {
    "return [sum(w * v for w, v in zip(vector, row)) for row in matrix]": (
        "A product is the same in either order."
    ),
}
