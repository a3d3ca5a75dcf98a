import math


def tf_idf(documents):
    """Return one normalized row per document, with one column per term in sorted order.

    Each document is a list of strings. An empty one gets a row of zeros.
    """
    pass
