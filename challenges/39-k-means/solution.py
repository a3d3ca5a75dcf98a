import math


def assign(points, centroids):
    # min keeps the first of equals, which is the lowest index.
    indices = range(len(centroids))
    return [min(indices, key=lambda j: math.dist(point, centroids[j])) for point in points]


def kmeans(points, centroids, steps):
    centroids = list(centroids)
    for _ in range(steps):
        labels = assign(points, centroids)
        for j in range(len(centroids)):
            members = [point for point, label in zip(points, labels) if label == j]
            if members:
                centroids[j] = [sum(column) / len(members) for column in zip(*members)]
    return centroids, assign(points, centroids)
