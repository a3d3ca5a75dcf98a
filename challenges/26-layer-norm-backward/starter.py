import math

from blocks.running_variance import mean_variance


def layer_norm_backward(x, gamma, grad_y, eps=1e-5):
    """Three lists of one length. Return (grad_x, grad_gamma, grad_beta), of that length too."""
    pass
