import math


def logsumexp(x):
    top = max(x)
    return top + math.log(sum(math.exp(v - top) for v in x))


def streaming_attention(q, blocks):
    # Keep each output normalized, and move it towards every value by that token's share so far.
    output, log_totals = {}, [-math.inf] * len(q)
    for keys, values in blocks:
        for key, value in zip(keys, values):
            for i, query in enumerate(q):
                score = sum(a * b for a, b in zip(query, key)) * len(key) ** -0.5
                log_totals[i] = logsumexp([log_totals[i], score])
                share = math.exp(score - log_totals[i])
                output[i] = [o + share * (x - o) for o, x in zip(output.get(i, value), value)]
    return list(output.values())
