def linear_backward(x, weight, grad_y):
    # Replay each multiplication of the forward pass, and credit both of its factors.
    grad_x = [[0.0] * len(row) for row in x]
    grad_weight = [[0.0] * len(row) for row in weight]
    grad_bias = [0.0] * len(weight)
    for n in reversed(range(len(x))):
        for o, g in enumerate(grad_y[n]):
            grad_bias[o] += g
            for i in range(len(x[n])):
                grad_x[n][i] += g * weight[o][i]
                grad_weight[o][i] += g * x[n][i]
    return grad_x, grad_weight, grad_bias
