import torch


def sample_top_k(logits, k, temperature, u):
    z, ids = torch.tensor(logits, dtype=torch.float64).sort(descending=True, stable=True)
    if temperature == 0:
        return ids[0].item()
    edges = torch.softmax(z[:k] / temperature, dim=0).cumsum(dim=0)
    return ids[(edges[:-1] <= u).sum()].item()
