import math

from blocks.dot_product import dot
from blocks.log_sum_exp import logsumexp


def naive_bayes(counts, y, queries, alpha=1.0):
    """counts and queries are [document][word], and y has the class of each row of counts.

    Return the log probability of each class for each query, as [query][class].
    """
    pass
