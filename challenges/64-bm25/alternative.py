import math
from collections import Counter, defaultdict


def bm25(documents, query, k1=1.2, b=0.75):
    # As a search engine does it: an inverted index, read one term at a time.
    index = defaultdict(Counter)
    for d, document in enumerate(documents):
        for term in document:
            index[term][d] += 1
    n, total = len(documents), sum(map(len, documents))
    scores = [0.0] * n
    for term, repeats in Counter(query).items():
        weight = repeats * (math.log(n + 1) - math.log(len(index[term]) + 0.5))
        for d, f in index[term].items():
            adjusted = f / (1 + b * (len(documents[d]) * n / total - 1))
            scores[d] += weight * (k1 + 1) / (1 + k1 / adjusted)
    return scores
