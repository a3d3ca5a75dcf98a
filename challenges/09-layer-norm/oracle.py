import torch
import torch.nn.functional as F


def layer_norm(x, gamma, beta, eps=1e-5):
    x, gamma, beta = (torch.tensor(v, dtype=torch.float64) for v in (x, gamma, beta))
    return F.layer_norm(x, x.shape, gamma, beta, eps).tolist()
