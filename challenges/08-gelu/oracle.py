import torch
import torch.nn.functional as F


def gelu(x, approximate="none"):
    return F.gelu(torch.tensor(x, dtype=torch.float64), approximate=approximate).tolist()
