import torch


def Value(data):
    # A tensor already has all of it: the operators, tanh, relu, backward, data and grad.
    value = torch.tensor(data, dtype=torch.float64, requires_grad=True)
    value.grad = torch.zeros_like(value)
    return value
