import math


def apply(rows, vector):
    return [sum(w * v for w, v in zip(row, vector)) for row in rows]


def multi_head_attention(x, w_q, w_k, w_v, w_o, heads, causal=False):
    # Slice the weights instead of the activations, and let each head add to the output.
    size = len(w_q) // heads
    y = [[0.0] * len(w_o) for _ in x]
    for start in range(0, len(w_q), size):
        own = slice(start, start + size)
        keys = [apply(w_k[own], token) for token in x]
        writes = [apply([row[own] for row in w_o], apply(w_v[own], token)) for token in x]
        for i, token in enumerate(x):
            scores = apply(keys[: i + 1] if causal else keys, apply(w_q[own], token))
            weights = [math.exp((score - max(scores)) / math.sqrt(size)) for score in scores]
            for weight, write in zip(weights, writes):
                y[i] = [old + weight / sum(weights) * new for old, new in zip(y[i], write)]
    return y
