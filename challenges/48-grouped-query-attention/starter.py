from blocks.attention import attention


def grouped_query_attention(q, k, v):
    """q is [H][m][d], k is [G][n][d] and v is [G][n][d_v]. Return [H][m][d_v]."""
    pass
