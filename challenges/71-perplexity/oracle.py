import torch


def perplexity(log_probs):
    tokens = torch.cat([torch.tensor(sequence, dtype=torch.float64) for sequence in log_probs])
    return tokens.mean().neg().exp().item()
