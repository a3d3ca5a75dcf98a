import torch
import torch.nn.functional as F


def route(logits, k, capacity):
    ranked, experts = torch.tensor(logits, dtype=torch.float64).sort(descending=True, stable=True)
    weights, experts = ranked[:, :k].softmax(dim=1), experts[:, :k]
    # A running count down the requests, round by round, gives each its place in the queue.
    requests = F.one_hot(experts.T.flatten())
    places = (requests.cumsum(dim=0) * requests).sum(dim=1).reshape(k, -1).T
    return [
        list(zip(e[kept].tolist(), w[kept].tolist()))
        for e, w, kept in zip(experts, weights, places <= capacity)
    ]
