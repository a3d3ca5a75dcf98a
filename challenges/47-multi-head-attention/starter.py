from blocks.attention import attention
from blocks.causal_attention import causal_attention
from blocks.linear import linear


def multi_head_attention(x, w_q, w_k, w_v, w_o, heads, causal=False):
    """x is [n][d], and each weight is [d][d], as [out][in]. Return the output, [n][d]."""
    pass
