import math


def bm25(documents, query, k1=1.2, b=0.75):
    n = len(documents)
    avgdl = sum(len(document) for document in documents) / n
    idf = {}
    for term in query:
        df = sum(term in document for document in documents)
        idf[term] = math.log(1 + (n - df + 0.5) / (df + 0.5))
    scores = []
    for document in documents:
        length_factor = 1 - b + b * len(document) / avgdl
        score = 0.0
        for term in query:
            f = document.count(term)
            if f > 0:
                score += idf[term] * f * (k1 + 1) / (f + k1 * length_factor)
        scores.append(score)
    return scores
