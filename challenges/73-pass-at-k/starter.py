import math


def pass_at_k(n, c, k):
    """c of n samples are correct. Return the chance that k of them include a correct one."""
    pass
