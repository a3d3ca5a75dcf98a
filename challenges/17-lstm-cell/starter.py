import math

from blocks.dot_product import dot
from blocks.sigmoid import sigmoid


def lstm_cell(x, h, c, w_ih, w_hh, bias):
    """x is [d], h and c are [n], w_ih is [4n][d], w_hh is [4n][n] and bias is [4n].

    The blocks of rows come in the order i, f, g, o. Return (new h, new c).
    """
    pass
