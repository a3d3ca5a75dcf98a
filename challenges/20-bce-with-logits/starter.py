import math


def bce_with_logits(logits, targets):
    """Two lists of equal length: raw scores, and targets from 0 to 1. Return the mean loss."""
    pass
