from judge.kit import Mistake

WEIGHT = "matmul(transpose(grad_y), x)"
MEAN_WEIGHT = {WEIGHT: f"[[v / len(x) for v in row] for row in {WEIGHT}]"}
MEAN_BIAS = {"sum(column) for": "sum(column) / len(x) for"}
MEAN_X = {"matmul(grad_y, weight)": "[[v / len(x) for v in row] for row in matmul(grad_y, weight)]"}
LAST_WEIGHT = {WEIGHT: "matmul(transpose(grad_y[-1:]), x[-1:])"}
LAST_BIAS = {"sum(column) for": "column[-1] for"}

mistakes = [
    Mistake(
        "averaged-over-batch",
        "A gradient is divided by the batch size. The chain rule only adds: any averaging belongs "
        "to the loss, and has already reached you in `grad_y`.",
        MEAN_WEIGHT | MEAN_BIAS,
        MEAN_WEIGHT | MEAN_BIAS | MEAN_X,
        MEAN_WEIGHT,
        MEAN_BIAS,
    ),
    Mistake(
        "weight-gradient-transposed",
        "`grad_weight` comes out as `[in][out]`. It must match `weight`, with one row for each "
        "output: the transpose of `grad_y`, times `x`.",
        {WEIGHT: "matmul(transpose(x), grad_y)"},
    ),
    Mistake(
        "weight-transposed-again",
        "`grad_x` uses the transposed weights, as the forward pass does. Going back from outputs "
        "to inputs, `weight` is already the right way round.",
        {"matmul(grad_y, weight)": "matmul(grad_y, transpose(weight))"},
    ),
    Mistake(
        "one-example-only",
        "A parameter's gradient comes from a single example. Every example uses the same weights "
        "and bias, so add up all of their contributions.",
        LAST_WEIGHT | LAST_BIAS,
        LAST_WEIGHT,
        LAST_BIAS,
        {"sum(column) for": "column[0] for"},
    ),
    Mistake(
        "bias-wrong-axis",
        "`grad_bias` has an entry for each example, but there is one bias for each output. Sum "
        "down the columns of `grad_y`.",
        {"in zip(*grad_y)": "in grad_y"},
        {"[sum(column) for column in zip(*grad_y)]": "grad_y"},
    ),
    Mistake(
        "shared-rows",
        "All the rows of `grad_weight` are the same, each holding the total of them all. "
        "`[[0.0] * n] * m` repeats one list: build the rows with a comprehension.",
        {WEIGHT: f"[[sum(c) for c in zip(*{WEIGHT})]] * len(weight)"},
    ),
    Mistake(
        "returned-out-of-order",
        "The three gradients are right, but in another order. Return "
        "`(grad_x, grad_weight, grad_bias)`.",
        {"return grad_x, grad_weight, grad_bias": "return grad_weight, grad_bias, grad_x"},
        {"return grad_x, grad_weight, grad_bias": "return grad_weight, grad_x, grad_bias"},
    ),
    Mistake(
        "one-output-only",
        "`grad_x` comes from the last output alone. Each input feeds every output of its example, "
        "so add up over the outputs with `+=`.",
        {"matmul(grad_y, weight)": "matmul([row[-1:] for row in grad_y], weight[-1:])"},
    ),
]
