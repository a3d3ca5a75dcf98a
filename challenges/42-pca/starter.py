import math

from blocks.dot_product import dot


def principal_components(x, k):
    """x is [row][feature]. Return k unit vectors, [component][feature], largest variance first."""
    pass
