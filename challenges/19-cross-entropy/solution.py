from blocks.log_sum_exp import logsumexp


def log_softmax(row):
    log_total = logsumexp(row)
    return [z - log_total for z in row]


def cross_entropy(logits, targets, ignore_index=-100, label_smoothing=0.0):
    losses = []
    for row, target in zip(logits, targets):
        if target == ignore_index:
            continue
        log_p = log_softmax(row)
        hard = -log_p[target]
        uniform = -sum(log_p) / len(row)
        losses.append((1 - label_smoothing) * hard + label_smoothing * uniform)
    return sum(losses) / len(losses)
