from judge.kit import Mistake

mistakes = [
    Mistake(
        "updated-too-soon",
        "The gradient is passed down through weights that have already been updated. It belongs to "
        "the weights that made the prediction, so use the old ones.",
        {"relu_backward(a, grad_a)": "relu_backward(a, linear_backward(a, new_weight, grad)[0])"},
    ),
    Mistake(
        "relu-not-undone",
        "The gradient passes through ReLU unchanged. A unit that was off had no effect on the "
        "loss, so its gradient must become 0. If you test the ReLU's output, use `> 0`: it is "
        "never negative.",
        {"relu_backward(a, grad_a)": "grad_a"},
        {"a > 0": "a >= 0"},
    ),
    Mistake(
        "relu-of-gradient",
        "ReLU is applied to the gradient itself, which throws away its negative entries. What "
        "decides is whether the unit was on in the forward pass.",
        {"relu_backward(a, grad_a)": "relu(grad_a)"},
    ),
    Mistake(
        "slope-at-zero",
        "A unit whose input is exactly 0 lets the gradient through. It counts as off: test `> 0`.",
        {
            "    inputs = [x]\n": "    inputs, before = [x], {id(x): x}\n",
            "bias)))": "bias)))\n        before[id(inputs[-1])] = linear(inputs[-2], weight, bias)",
            "relu_backward(a, grad_a)": "relu_backward(before[id(a)], grad_a)",
            "a > 0": "a >= 0",
        },
    ),
    Mistake(
        "relu-on-output",
        "The last layer is followed by a ReLU, so the network can never predict a negative number. "
        "ReLU goes only between layers.",
        {"linear(inputs[-1], *layers[-1])": "relu(linear(inputs[-1], *layers[-1]))"},
        {
            "linear(inputs[-1], *layers[-1])": "relu(linear(inputs[-1], *layers[-1]))",
            "    updated = []": "    grad = relu_backward(predictions, grad)\n    updated = []",
        },
    ),
    Mistake(
        "mean-over-rows",
        "The division is by the number of rows alone. The mean runs over every output of every "
        "row, in the loss and in its gradient.",
        {"len(y) * len(y[0])": "len(y)"},
        {"2 * e / count": "2 * e / len(y)"},
    ),
    Mistake(
        "factor-of-two",
        "The steps are half as long as they should be. The derivative of `e**2` is `2 * e`.",
        {"2 * e / count": "e / count"},
    ),
    Mistake(
        "layers-reversed",
        "The layers come back in the order that the backward pass visited them. Reverse the list.",
        {"updated[::-1]": "updated"},
    ),
    Mistake(
        "biases-frozen",
        "The weights move, but the biases come back as they were. Each takes a step too, along "
        "its own gradient.",
        {"descend(bias, grad_bias, lr)": "bias"},
    ),
    Mistake(
        "saved-before-relu",
        "A weight's gradient is taken from the previous layer's values before ReLU. Save what the "
        "layer really received: the values after it.",
        {
            "relu(linear(inputs[-1], weight, bias)))": "linear(last, weight, bias))\n"
            "        last = relu(inputs[-1])",
            "inputs = [x]": "inputs, last = [x], x",
            "linear(inputs[-1], *": "linear(last, *",
        },
    ),
]
