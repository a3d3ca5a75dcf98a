import math

from blocks.dot_product import dot


def absorb(state, query, keys, values):
    """Fold one block into a query's top score, sum of weights and weighted sum of values."""
    top, total, blend = state or (-math.inf, 0.0, [0.0] * len(values[0]))
    scores = [dot(query, key) / math.sqrt(len(query)) for key in keys]
    new_top = max(top, max(scores))
    shrink = math.exp(top - new_top)
    weights = [math.exp(score - new_top) for score in scores]
    total = shrink * total + sum(weights)
    blend = [shrink * old + dot(weights, column) for old, column in zip(blend, zip(*values))]
    return new_top, total, blend


def streaming_attention(q, blocks):
    states = [None] * len(q)
    for keys, values in blocks:
        states = [absorb(state, query, keys, values) for state, query in zip(states, q)]
    return [[x / total for x in blend] for _, total, blend in states]
