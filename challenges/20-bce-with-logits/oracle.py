import torch
import torch.nn.functional as F


def bce_with_logits(logits, targets):
    logits, targets = (torch.tensor(v, dtype=torch.float64) for v in (logits, targets))
    return F.binary_cross_entropy_with_logits(logits, targets).item()
