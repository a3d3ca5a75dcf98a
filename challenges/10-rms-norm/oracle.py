import torch
import torch.nn.functional as F


def rms_norm(x, gamma, eps=1e-6):
    x, gamma = (torch.tensor(v, dtype=torch.float64) for v in (x, gamma))
    return F.rms_norm(x, x.shape, gamma, eps).tolist()
