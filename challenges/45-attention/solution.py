import math

from blocks.dot_product import dot
from blocks.softmax import softmax


def attention(q, k, v):
    d = len(k[0])
    output = []
    for query in q:
        scores = [dot(query, key) / math.sqrt(d) for key in k]
        weights = softmax(scores)
        output.append([dot(weights, column) for column in zip(*v)])
    return output
