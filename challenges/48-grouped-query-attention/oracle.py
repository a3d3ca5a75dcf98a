import torch
import torch.nn.functional as F


def grouped_query_attention(q, k, v):
    q, k, v = (torch.tensor(t, dtype=torch.float64) for t in (q, k, v))
    return F.scaled_dot_product_attention(q, k, v, enable_gqa=True).tolist()
