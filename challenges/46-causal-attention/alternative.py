import math


def causal_attention(q, k, v, window=None):
    # Score every key, and mask the hidden ones with minus infinity.
    output = []
    for position, query in enumerate(q, start=len(k) - len(q)):
        scores = [sum(a * b for a, b in zip(query, key)) / len(key) ** 0.5 for key in k]
        for j in range(len(k)):
            if not 0 <= position - j < (window or math.inf):
                scores[j] = -math.inf
        weights = [math.exp(score - max(scores)) for score in scores]
        blend = [sum(w * x for w, x in zip(weights, column)) for column in zip(*v)]
        output.append([b / sum(weights) for b in blend])
    return output
