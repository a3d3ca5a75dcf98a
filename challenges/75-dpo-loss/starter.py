import math

from blocks.log_sum_exp import logsumexp


def dpo_loss(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    """Each list holds one log probability per pair. Return the mean loss, a float."""
    pass
