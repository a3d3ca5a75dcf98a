import torch


def dropout(x, p, u, training=True):
    # F.dropout makes its own draws, so apply the mask by hand.
    x, u = (torch.tensor(v, dtype=torch.float64) for v in (x, u))
    return (torch.where(u >= p, x / (1 - p), 0.0) if training else x).tolist()
