import math


def softmax(logits, temperature=1.0):
    # Fold the scores into the log of the denominator, two at a time, and never divide by it.
    scores = [z / temperature for z in logits]
    log_total = -math.inf
    for score in scores:
        if score > -math.inf:
            log_total = max(log_total, score) + math.log1p(math.exp(-abs(log_total - score)))
    return [math.exp(score - log_total) for score in scores]
