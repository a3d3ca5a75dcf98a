from blocks.log_sum_exp import logsumexp


def cross_entropy(logits, targets, ignore_index=-100, label_smoothing=0.0):
    """logits is [row][class], with one class index for each row in targets. Return a float."""
    pass
