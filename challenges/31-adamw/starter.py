import math


def adamw_step(
    params, grads, m, v, t, lr=1e-3, beta1=0.9, beta2=0.999, eps=1e-8, weight_decay=0.01
):
    """Take step number t, counted from 1, on four lists. Return the new (params, m, v)."""
    pass
