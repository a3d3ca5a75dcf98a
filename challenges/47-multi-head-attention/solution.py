from blocks.attention import attention
from blocks.causal_attention import causal_attention
from blocks.linear import linear


def columns(matrix, start, size):
    return [row[start : start + size] for row in matrix]


def multi_head_attention(x, w_q, w_k, w_v, w_o, heads, causal=False):
    d = len(x[0])
    size = d // heads
    no_bias = [0.0] * d
    q, k, v = (linear(x, w, no_bias) for w in (w_q, w_k, w_v))
    attend = causal_attention if causal else attention
    joined = [[] for _ in x]
    for h in range(heads):
        q_h, k_h, v_h = (columns(m, h * size, size) for m in (q, k, v))
        for row, part in zip(joined, attend(q_h, k_h, v_h)):
            row.extend(part)
    return linear(joined, w_o, no_bias)
