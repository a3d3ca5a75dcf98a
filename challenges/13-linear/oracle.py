import torch
import torch.nn.functional as F


def linear(x, weight, bias):
    x, weight, bias = (torch.tensor(v, dtype=torch.float64) for v in (x, weight, bias))
    return F.linear(x, weight, bias).tolist()
