import math

from blocks.running_variance import mean_variance


def layer_norm_backward(x, gamma, grad_y, eps=1e-5):
    n = len(x)
    mean, var = mean_variance(x)
    s = math.sqrt(var + eps)
    x_hat = [(v - mean) / s for v in x]

    grad_beta = list(grad_y)
    grad_gamma = [grad_y[i] * x_hat[i] for i in range(n)]

    d = [grad_y[i] * gamma[i] for i in range(n)]
    shift = sum(d) / n
    stretch = sum(d[i] * x_hat[i] for i in range(n)) / n
    grad_x = [(d[j] - shift - x_hat[j] * stretch) / s for j in range(n)]
    return grad_x, grad_gamma, grad_beta
