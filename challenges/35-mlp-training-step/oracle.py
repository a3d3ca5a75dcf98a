import torch
import torch.nn.functional as F


def mlp_step(layers, x, y, lr):
    def tensor(values):
        return torch.tensor(values, dtype=torch.float64, requires_grad=True)

    layers = [(tensor(weight), tensor(bias)) for weight, bias in layers]
    a = tensor(x)
    for weight, bias in layers[:-1]:
        a = F.relu(F.linear(a, weight, bias))
    loss = F.mse_loss(F.linear(a, *layers[-1]), tensor(y))
    loss.backward()
    return [[(p - lr * p.grad).tolist() for p in layer] for layer in layers], loss.item()
