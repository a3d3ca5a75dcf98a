import torch
import torch.nn.functional as F


def info_nce(queries, keys, temperature=0.07):
    q, k = (F.normalize(torch.tensor(v, dtype=torch.float64)) for v in (queries, keys))
    return F.cross_entropy(q @ k.T / temperature, torch.arange(len(q))).item()
