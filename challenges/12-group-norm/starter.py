import math

from blocks.running_variance import mean_variance


def group_norm(x, groups, gamma, beta, eps=1e-5):
    """x is [channel][position], and gamma and beta are [channel]. Return y, shaped like x."""
    pass
