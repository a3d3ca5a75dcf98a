import math

from blocks.running_variance import mean_variance


def feature_backward(column, gamma, grads, eps):
    n = len(column)
    mean, var = mean_variance(column)
    s = math.sqrt(var + eps)
    x_hat = [(v - mean) / s for v in column]

    d_beta = sum(grads)
    d_gamma = sum(g * h for g, h in zip(grads, x_hat))
    d_column = [gamma / s * (g - d_beta / n - h * d_gamma / n) for g, h in zip(grads, x_hat)]
    return d_column, d_gamma, d_beta


def batch_norm_backward(x, gamma, grad_y, eps=1e-5):
    features = zip(zip(*x), gamma, zip(*grad_y))
    columns, grad_gamma, grad_beta = zip(*(feature_backward(*f, eps) for f in features))
    grad_x = [list(row) for row in zip(*columns)]
    return grad_x, list(grad_gamma), list(grad_beta)
