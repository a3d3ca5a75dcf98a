from judge.kit import Mistake

mistakes = [
    Mistake(
        "weight-transposed",
        "`weight` is read as `[in][out]`, but it is `[out][in]`. Each of its rows belongs to one "
        "output, so pair a row of `x` with a row of `weight`.",
        {"zip(weight, bias)": "zip(zip(*weight), bias)"},
        {
            "dot(row, w) + b for w, b in zip(weight, bias)": (
                "sum(v * weight[k][j] for k, v in enumerate(row)) + b for j, b in enumerate(bias)"
            )
        },
    ),
    Mistake(
        "no-bias",
        "The weighted sums are right, but the bias is missing. Add `bias[j]` to output `j`.",
        {"dot(row, w) + b": "dot(row, w)"},
    ),
    Mistake(
        "bias-in-the-sum",
        "The bias is added once for every input. Add it once for each output, outside the "
        "innermost loop.",
        {"dot(row, w) + b": "dot(row, w) + len(row) * b"},
    ),
    Mistake(
        "bias-by-example",
        "The bias is chosen by the example's index. It belongs to the output: every example gets "
        "the same list of biases.",
        {"w) + b": "w) + bias[i]", "for row in x": "for i, row in enumerate(x)"},
    ),
    Mistake(
        "first-example-only",
        "Only the first example goes through the layer. `x` is a batch, so return a list with a "
        "row for each of its rows.",
        {"for row in x]": "for row in x[:1]]"},
        {"for row in x]": "for row in x][0]"},
    ),
    Mistake(
        "bias-accumulates",
        "All the examples are added into one shared list. If you start each row from the bias, "
        "start from a copy: `list(bias)`.",
        {"dot(row, w) + b": "sum(dot(other, w) for other in x) + b"},
    ),
    Mistake(
        "relu-added",
        "Negative outputs are replaced with 0. That is ReLU, a separate layer: a linear layer "
        "leaves them as they are.",
        {"dot(row, w) + b": "max(0.0, dot(row, w) + b)"},
    ),
]

equivalent = {
    "return sum(u * v for u, v in zip(b, a))": "A dot product is symmetric.",
}
