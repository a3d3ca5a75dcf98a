import torch
import torch.nn.functional as F


def linear_backward(x, weight, grad_y):
    x, weight, bias = (
        torch.tensor(v, dtype=torch.float64, requires_grad=True)
        for v in (x, weight, [0.0] * len(weight))
    )
    F.linear(x, weight, bias).backward(torch.tensor(grad_y, dtype=torch.float64))
    return x.grad.tolist(), weight.grad.tolist(), bias.grad.tolist()
