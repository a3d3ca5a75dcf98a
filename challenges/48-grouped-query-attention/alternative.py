import math


def attend(query, keys, values):
    scores = [sum(a * b for a, b in zip(query, key)) * len(key) ** -0.5 for key in keys]
    top = max(scores)
    log_total = top + math.log(sum(math.exp(score - top) for score in scores))
    return [sum(math.exp(s - log_total) * x for s, x in zip(scores, c)) for c in zip(*values)]


def grouped_query_attention(q, k, v):
    # Visit each key head once, and serve the next run of query heads from it.
    waiting = iter(q)
    return [
        [attend(query, keys, values) for query in next(waiting)]
        for keys, values in zip(k, v)
        for _ in range(len(q) // len(k))
    ]
