import torch
import torch.nn.functional as F


def layer_norm_backward(x, gamma, grad_y, eps=1e-5):
    x, gamma, beta = (
        torch.tensor(v, dtype=torch.float64, requires_grad=True) for v in (x, gamma, [0.0] * len(x))
    )
    F.layer_norm(x, x.shape, gamma, beta, eps).backward(torch.tensor(grad_y, dtype=torch.float64))
    return x.grad.tolist(), gamma.grad.tolist(), beta.grad.tolist()
