import math
from collections import Counter


def tf_idf(documents):
    n = len(documents)
    df = Counter(term for document in documents for term in set(document))
    vocabulary = sorted(df)
    idf = {term: math.log((1 + n) / (1 + df[term])) + 1 for term in vocabulary}
    matrix = []
    for document in documents:
        tf = Counter(document)
        row = [tf[term] * idf[term] for term in vocabulary]
        length = math.hypot(*row)
        matrix.append([w / length for w in row] if document else row)
    return matrix
