from blocks.nearest_centroid import nearest_centroid


def kmeans(points, centroids, steps):
    """points is [point][feature] and centroids is [cluster][feature].

    Return (centroids, labels): the final centroids, and the index of each point's nearest one.
    """
    pass
