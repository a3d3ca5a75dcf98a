import math


def tf_idf(documents):
    # Column by column, from an inverted index of each term's share of each document.
    index = {}
    for d, document in enumerate(documents):
        for term in document:
            shares = index.setdefault(term, {})
            shares[d] = shares.get(d, 0) + 1 / len(document)
    matrix = [[0.0] * len(index) for _ in documents]
    squares = [0.0] * len(documents)
    for column, term in enumerate(sorted(index)):
        idf = 1 + math.log1p(len(documents)) - math.log1p(len(index[term]))
        for d, share in index[term].items():
            matrix[d][column] = share * idf
            squares[d] += (share * idf) ** 2
    return [[w and w * total**-0.5 for w in row] for row, total in zip(matrix, squares)]
