import math


def softmax(logits, temperature=1.0):
    """Return a list with one probability for each of the logits."""
    pass
