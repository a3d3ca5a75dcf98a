import torch


def sgd_step(params, grads, velocity, lr, momentum=0.9, nesterov=False):
    p, g, v = (torch.tensor(a, dtype=torch.float64) for a in (params, grads, velocity))
    optimizer = torch.optim.SGD([p], lr, momentum, nesterov=nesterov and momentum > 0)
    p.grad, optimizer.state[p]["momentum_buffer"] = g, v
    optimizer.step()
    # Without momentum, PyTorch keeps no velocity.
    return p.tolist(), v.tolist() if momentum else grads
