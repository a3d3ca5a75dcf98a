import numpy as np
from sklearn.feature_extraction.text import CountVectorizer


def bm25(documents, query, k1=1.2, b=0.75):
    counter = CountVectorizer(analyzer=list)
    f = counter.fit_transform(documents).toarray()
    lengths = f.sum(axis=1, keepdims=True)
    idf = np.log((len(f) + 1) / ((f > 0).sum(axis=0) + 0.5))
    denominator = f + k1 * (1 - b + b * lengths / lengths.mean())
    weights = idf * (k1 + 1) * f / np.where(f > 0, denominator, 1)
    return (weights @ counter.transform([query]).toarray()[0]).tolist()
