import torch
import torch.nn.functional as F


def cosine_similarity(a, b, eps=1e-8):
    a, b = (torch.tensor(v, dtype=torch.float64) for v in (a, b))
    return F.cosine_similarity(a, b, dim=0, eps=eps).item()
