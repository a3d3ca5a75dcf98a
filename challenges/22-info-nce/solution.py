from blocks.cosine_similarity import cosine_similarity
from blocks.log_sum_exp import logsumexp


def info_nce(queries, keys, temperature=0.07):
    total = 0.0
    for i, query in enumerate(queries):
        scores = [cosine_similarity(query, key) / temperature for key in keys]
        total += logsumexp(scores) - scores[i]
    return total / len(queries)
