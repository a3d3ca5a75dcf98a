from blocks.linear import linear
from blocks.linear_backward import linear_backward


def relu(batch):
    return [[max(v, 0.0) for v in row] for row in batch]


def relu_backward(outputs, grad):
    return [[g if a > 0 else 0.0 for a, g in zip(row, gs)] for row, gs in zip(outputs, grad)]


def descend(params, grads, lr):
    return [p - lr * g for p, g in zip(params, grads)]


def mlp_step(layers, x, y, lr):
    inputs = [x]
    for weight, bias in layers[:-1]:
        inputs.append(relu(linear(inputs[-1], weight, bias)))
    predictions = linear(inputs[-1], *layers[-1])

    count = len(y) * len(y[0])
    errors = [[p - t for p, t in zip(row, targets)] for row, targets in zip(predictions, y)]
    loss = sum(e**2 for row in errors for e in row) / count
    grad = [[2 * e / count for e in row] for row in errors]

    updated = []
    for (weight, bias), a in zip(reversed(layers), reversed(inputs)):
        grad_a, grad_weight, grad_bias = linear_backward(a, weight, grad)
        new_weight = [descend(row, gs, lr) for row, gs in zip(weight, grad_weight)]
        updated.append((new_weight, descend(bias, grad_bias, lr)))
        grad = relu_backward(a, grad_a)
    return updated[::-1], loss
