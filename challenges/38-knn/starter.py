import math


def knn_classify(x, y, queries, k):
    """x and queries are [row][feature], and y labels x. Return a label for each query."""
    pass
