import torch
import torch.nn.functional as F


def attention(q, k, v):
    q, k, v = (torch.tensor(m, dtype=torch.float64) for m in (q, k, v))
    return F.scaled_dot_product_attention(q, k, v).tolist()
