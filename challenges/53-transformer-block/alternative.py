import math
import statistics


def apply(matrix, vector):
    return [math.fsum(w * v for w, v in zip(row, vector)) for row in matrix]


def norm(row, gamma, beta):
    mean = statistics.fmean(row)
    std = math.sqrt(statistics.fmean((v - mean) ** 2 for v in row) + 1e-5)
    return [(v - mean) / std * g + b for v, g, b in zip(row, gamma, beta)]


def transformer_block(x, params, heads):
    # As in generation: one token at a time, against the keys and values of those before it.
    size = len(x[0]) // heads
    keys, values, y = [], [], []
    for token in x:
        u = norm(token, params["gamma1"], params["beta1"])
        query = apply(params["w_q"], u)
        keys.append(apply(params["w_k"], u))
        values.append(apply(params["w_v"], u))
        joined = []
        for start in range(0, len(token), size):
            own = slice(start, start + size)
            scores = apply([key[own] for key in keys], query[own])
            odds = [math.exp((s - max(scores)) / math.sqrt(size)) for s in scores]
            joined += [s / sum(odds) for s in apply(zip(*(v[own] for v in values)), odds)]
        h = [a + b for a, b in zip(token, apply(params["w_o"], joined))]
        up = apply(params["w_up"], norm(h, params["gamma2"], params["beta2"]))
        hidden = [z * statistics.NormalDist().cdf(z) for z in map(sum, zip(up, params["b_up"]))]
        y.append(list(map(sum, zip(h, apply(params["w_down"], hidden), params["b_down"]))))
    return y
