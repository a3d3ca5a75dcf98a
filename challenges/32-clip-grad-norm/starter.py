import math


def clip_grad_norm(grads, max_norm):
    """grads is a list of lists of any lengths. Return (clipped grads, norm before clipping)."""
    pass
