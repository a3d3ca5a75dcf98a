import math


def positional_encoding(length, dim):
    """Return a [length][dim] table: sines in the even columns, cosines in the odd ones."""
    pass
