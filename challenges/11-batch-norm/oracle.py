import torch
import torch.nn.functional as F


def batch_norm(x, gamma, beta, running_mean, running_var, training, momentum=0.1, eps=1e-5):
    x, gamma, beta, mean, var = (
        torch.tensor(v, dtype=torch.float64) for v in (x, gamma, beta, running_mean, running_var)
    )
    # PyTorch updates the running statistics in place.
    y = F.batch_norm(x, mean, var, gamma, beta, training, momentum, eps)
    return y.tolist(), mean.tolist(), var.tolist()
