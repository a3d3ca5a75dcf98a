from blocks.log_sum_exp import logsumexp


def dpo_loss(chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
    total = 0.0
    for c, r, ref_c, ref_r in zip(chosen, rejected, ref_chosen, ref_rejected):
        margin = beta * ((c - ref_c) - (r - ref_r))
        # -log(sigmoid(margin)) is log(exp(0) + exp(-margin)).
        total += logsumexp([0.0, -margin])
    return total / len(chosen)
