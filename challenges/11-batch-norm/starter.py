import math

from blocks.running_variance import mean_variance


def batch_norm(x, gamma, beta, running_mean, running_var, training, momentum=0.1, eps=1e-5):
    """x is [example][feature], and the four lists are [feature].

    Return (y, running_mean, running_var), with y shaped like x.
    """
    pass
