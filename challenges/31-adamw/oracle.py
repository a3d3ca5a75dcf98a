import torch


def adamw_step(
    params, grads, m, v, t, lr=1e-3, beta1=0.9, beta2=0.999, eps=1e-8, weight_decay=0.01
):
    p, g, m, v = (torch.tensor(a, dtype=torch.float64) for a in (params, grads, m, v))
    optimizer = torch.optim.AdamW([p], lr, (beta1, beta2), eps, weight_decay)
    # PyTorch stores how many steps it has already taken.
    optimizer.state[p] = {"step": torch.tensor(t - 1.0), "exp_avg": m, "exp_avg_sq": v}
    p.grad = g
    optimizer.step()
    return p.tolist(), m.tolist(), v.tolist()
