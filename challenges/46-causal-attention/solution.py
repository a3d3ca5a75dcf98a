from blocks.attention import attention


def causal_attention(q, k, v, window=None):
    output = []
    for i, query in enumerate(q):
        position = len(k) - len(q) + i
        end = position + 1
        start = 0 if window is None else max(0, end - window)
        output += attention([query], k[start:end], v[start:end])
    return output
