import math


def ndcg(relevances, k):
    """relevances grades the results in the order they were ranked. Return NDCG at k, a float."""
    pass
