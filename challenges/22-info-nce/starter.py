from blocks.cosine_similarity import cosine_similarity
from blocks.log_sum_exp import logsumexp


def info_nce(queries, keys, temperature=0.07):
    """queries is [n][d] and keys is [m][d], where keys[i] matches queries[i]. Return a float."""
    pass
