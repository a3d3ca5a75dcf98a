import torch


def group_norm(x, groups, gamma, beta, eps=1e-5):
    x, gamma, beta = (torch.tensor(v, dtype=torch.float64) for v in (x, gamma, beta))
    # PyTorch expects a batch, so make one of a single example.
    return torch.group_norm(x[None], groups, gamma, beta, eps)[0].tolist()
