from blocks.attention import attention


def causal_attention(q, k, v, window=None):
    """k is [n][d] and v is [n][d_v]. q is [m][d], for the last m tokens. Return [m][d_v]."""
    pass
