import math

from blocks.linear import linear
from blocks.log_sum_exp import logsumexp
from blocks.softmax import softmax


def fit_softmax(x, y, classes, lr, steps):
    """x is [row][feature] and y holds each row's class. Train from zeros.

    Return (weight, bias, losses): [class][feature], [class], and the loss before each step.
    """
    pass
