import math


def gelu(x, approximate="none"):
    """Return a list with the GELU of each number in x. approximate is "none" or "tanh"."""
    pass
