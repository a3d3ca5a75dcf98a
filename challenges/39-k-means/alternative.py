from blocks.nearest_centroid import nearest_centroid


def kmeans(points, centroids, steps):
    # Running totals in one pass over the points, and an early stop once no label changes.
    ids = list(range(len(centroids)))
    labels = nearest_centroid(centroids, ids, points)
    for _ in range(steps):
        totals, counts = [[0.0] * len(c) for c in centroids], [0] * len(ids)
        for point, j in zip(reversed(points), reversed(labels)):
            counts[j] += 1
            totals[j] = [t + v for t, v in zip(totals[j], point)]
        centroids = [[t / n for t in ts] if n else c for ts, n, c in zip(totals, counts, centroids)]
        before, labels = labels, nearest_centroid(centroids, ids, points)
        if labels == before:
            break
    return centroids, labels
