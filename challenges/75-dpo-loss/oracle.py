import torch
import torch.nn.functional as F


def dpo_loss(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    policy = torch.tensor([chosen, rejected], dtype=torch.float64)
    reference = torch.tensor([ref_chosen, ref_rejected], dtype=torch.float64)
    rewards = beta * (policy - reference)
    return -F.logsigmoid(rewards[0] - rewards[1]).mean().item()
