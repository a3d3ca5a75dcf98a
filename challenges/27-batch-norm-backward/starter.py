import math

from blocks.running_variance import mean_variance


def batch_norm_backward(x, gamma, grad_y, eps=1e-5):
    """x and grad_y are [batch][feature], and gamma is [feature].

    Return (grad_x, grad_gamma, grad_beta), of shapes [batch][feature], [feature] and [feature].
    """
    pass
