import math


def rms_norm(x, gamma, eps=1e-6):
    """Divide the list x by its root mean square, and scale it by gamma. Return a new list."""
    pass
