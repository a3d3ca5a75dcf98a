import math


def sigmoid(x):
    """Return a list with the sigmoid of each number in the list x."""
    pass
