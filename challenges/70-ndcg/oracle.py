from sklearn.metrics import ndcg_score


def ndcg(relevances, k):
    # scikit-learn wants at least two results, and scores to rank them by.
    padded = [*relevances, 0]
    return float(ndcg_score([padded], [[-i for i in range(len(padded))]], k=k))
