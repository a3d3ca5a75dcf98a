import math

from blocks.dot_product import dot
from blocks.softmax import softmax


def attention(q, k, v):
    """q is [m][d], k is [n][d] and v is [n][d_v]. Return the output, [m][d_v]."""
    pass
