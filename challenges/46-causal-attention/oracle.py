import torch
import torch.nn.functional as F


def causal_attention(q, k, v, window=None):
    q, k, v = (torch.tensor(m, dtype=torch.float64) for m in (q, k, v))
    past = len(k) - len(q)
    visible = torch.ones(len(q), len(k), dtype=torch.bool).tril(past)
    if window is not None:
        visible = visible.triu(past - window + 1)
    return F.scaled_dot_product_attention(q, k, v, attn_mask=visible).tolist()
