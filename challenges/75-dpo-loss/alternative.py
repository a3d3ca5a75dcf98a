import math
import statistics


def log_sigmoid(z):
    return -math.log1p(math.exp(-z)) if z >= 0 else z - math.log1p(math.exp(z))


def dpo_loss(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    # Compare the two models' preferences, rather than the two responses' gains.
    policy = [beta * (c - r) for c, r in zip(chosen, rejected)]
    reference = [beta * (c - r) for c, r in zip(ref_chosen, ref_rejected)]
    return -statistics.fmean(log_sigmoid(p - q) for p, q in zip(policy, reference))
