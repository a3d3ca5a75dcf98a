def nearest_centroid(x, y, queries):
    # As a linear classifier: the nearest centroid m has the lowest m·m - 2 q·m.
    means, counts = {}, {}
    for row, label in zip(x, y):
        counts[label] = counts.get(label, 0) + 1
        old = means.get(label, row)
        means[label] = [m + (v - m) / counts[label] for m, v in zip(old, row)]
    return [
        min((sum(m * (m - 2 * q) for m, q in zip(mean, query)), c) for c, mean in means.items())[1]
        for query in queries
    ]
