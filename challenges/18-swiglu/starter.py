from blocks.dot_product import dot
from blocks.sigmoid import sigmoid


def swiglu(x, w_gate, w_up, w_down):
    """x is [d], w_gate and w_up are [m][d], and w_down is [p][m]. Return a list of p numbers."""
    pass
