import torch
import torch.nn.functional as F


def lora_linear(x, weight, a, b, alpha):
    x, weight, a, b = (torch.tensor(m, dtype=torch.float64) for m in (x, weight, a, b))
    return F.linear(x, weight + alpha / len(a) * b @ a).tolist()
