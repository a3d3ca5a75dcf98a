import math


def layer_norm(x, gamma, beta, eps=1e-5):
    """Normalize the list x, scale it by gamma and shift it by beta. Return a new list."""
    pass
