import math


def mean(rows):
    return [sum(column) / len(rows) for column in zip(*rows)]


def nearest_centroid(x, y, queries):
    labels = sorted(set(y))
    centroids = {c: mean([row for row, label in zip(x, y) if label == c]) for c in labels}
    # min keeps the first of equals, which is the smallest label.
    return [min(labels, key=lambda c: math.dist(query, centroids[c])) for query in queries]
