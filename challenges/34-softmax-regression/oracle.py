import torch
import torch.nn.functional as F


def fit_softmax(x, y, classes, lr, steps):
    x, y = torch.tensor(x, dtype=torch.float64), torch.tensor(y)
    weight = torch.zeros(classes, x.shape[1], dtype=torch.float64, requires_grad=True)
    bias = torch.zeros(classes, dtype=torch.float64, requires_grad=True)
    optimizer, losses = torch.optim.SGD([weight, bias], lr), []
    for _ in range(steps):
        optimizer.zero_grad()
        loss = F.cross_entropy(F.linear(x, weight, bias), y)
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return weight.tolist(), bias.tolist(), losses
