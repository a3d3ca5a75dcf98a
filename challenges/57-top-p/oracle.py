import torch


def top_p_filter(probs, p):
    probs = torch.tensor(probs, dtype=torch.float64)
    ranked, ids = probs.sort(descending=True, stable=True)
    # A token goes if those before it have already reached p.
    probs[ids[1:][ranked.cumsum(dim=0)[:-1] >= p]] = 0
    return (probs / probs.sum()).tolist()
