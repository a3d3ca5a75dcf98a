import math


def bm25(documents, query, k1=1.2, b=0.75):
    """Return one score per document, in order. The query and each document are lists of terms."""
    pass
