import math


def nearest_centroid(x, y, queries):
    """x and queries are [row][feature], and y labels x. Return a label for each query."""
    pass
