import bisect
import heapq
import itertools
import math


def sample_top_k(logits, k, temperature, u):
    # Stretch u to the total weight, rather than shrink the weights to a total of 1.
    best = heapq.nsmallest(k if temperature else 1, ((-z, i) for i, z in enumerate(logits)))
    weights = (math.exp((best[0][0] - cost) / (temperature or 1)) for cost, _ in best)
    edges = list(itertools.accumulate(weights))
    return best[bisect.bisect_right(edges[:-1], u * edges[-1])][1]
