import math

from blocks.dot_product import dot
from blocks.log_sum_exp import logsumexp


def naive_bayes(counts, y, queries, alpha=1.0):
    log_priors, log_thetas = [], []
    for c in sorted(set(y)):
        documents = [row for row, label in zip(counts, y) if label == c]
        smoothed = [sum(column) + alpha for column in zip(*documents)]
        total = sum(smoothed)
        log_priors.append(math.log(len(documents) / len(counts)))
        log_thetas.append([math.log(count / total) for count in smoothed])

    result = []
    for query in queries:
        scores = [prior + dot(query, theta) for prior, theta in zip(log_priors, log_thetas)]
        evidence = logsumexp(scores)
        result.append([score - evidence for score in scores])
    return result
