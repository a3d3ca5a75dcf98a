import math


def learning_rate(step, warmup, total, peak, floor=0.0):
    """Return the learning rate at this step, counted from 0. total includes the warmup."""
    pass
