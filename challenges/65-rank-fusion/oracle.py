import numpy as np


def reciprocal_rank_fusion(rankings, k=60):
    # A document that a ranking leaves out is infinitely far down it.
    ids = sorted(set().union(*rankings))
    ranks = np.full((len(rankings), len(ids)), np.inf)
    for row, ranking in zip(ranks, rankings):
        row[[ids.index(document) for document in ranking]] = np.arange(len(ranking)) + 1
    scores = (1 / (k + ranks)).sum(axis=0)
    return [(ids[i], scores[i].item()) for i in np.argsort(-scores, kind="stable")]
