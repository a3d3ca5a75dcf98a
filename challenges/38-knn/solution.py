import math
from collections import Counter


def knn_classify(x, y, queries, k):
    predictions = []
    for query in queries:
        # sorted is stable, so equally distant rows stay in their order.
        order = sorted(range(len(x)), key=lambda i: math.dist(query, x[i]))
        votes = Counter(y[i] for i in order[:k])
        predictions.append(min(votes, key=lambda label: (-votes[label], label)))
    return predictions
