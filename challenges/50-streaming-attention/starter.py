import math

from blocks.dot_product import dot


def streaming_attention(q, blocks):
    """q is [m][d]. blocks yields (keys, values), which are [b][d] and [b][d_v], once each.

    Return the attention output over all the blocks, [m][d_v].
    """
    pass
