import math


def logsumexp(x):
    """Return the natural log of the sum of the exponentials of the list x, as one number."""
    pass
