import math


def dcg(relevances, k):
    return sum(r / math.log2(rank + 1) for rank, r in enumerate(relevances[:k], start=1))


def ndcg(relevances, k):
    ideal = dcg(sorted(relevances, reverse=True), k)
    return dcg(relevances, k) / ideal if ideal else 0.0
