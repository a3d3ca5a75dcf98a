import torch


def clip_grad_norm(grads, max_norm):
    params = [torch.zeros(len(g), dtype=torch.float64) for g in grads]
    for p, g in zip(params, grads):
        p.grad = torch.tensor(g, dtype=torch.float64)
    norm = torch.nn.utils.clip_grad_norm_(params, max_norm)
    return [p.grad.tolist() for p in params], norm.item()
