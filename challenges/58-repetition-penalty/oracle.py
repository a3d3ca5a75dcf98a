import torch


def penalize(logits, history, penalty):
    z = torch.tensor(logits, dtype=torch.float64)
    ids = torch.tensor(history, dtype=torch.long)
    seen = z.gather(0, ids)
    return z.scatter(0, ids, torch.where(seen < 0, seen * penalty, seen / penalty)).tolist()
