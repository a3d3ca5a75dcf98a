import heapq
import math


def ndcg(relevances, k):
    # One table of weights serves both sums. The base of the logarithm cancels in the ratio.
    if not any(relevances):
        return 0
    weights = [1 / math.log(i + 2) for i in range(min(k, len(relevances)))]
    best = heapq.nlargest(k, relevances)
    return math.fsum(w * r for w, r in zip(weights, relevances)) / math.fsum(
        w * r for w, r in zip(weights, best)
    )
