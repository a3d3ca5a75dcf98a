def penalize(logits, history, penalty):
    result = list(logits)
    for token in set(history):
        if result[token] > 0:
            result[token] /= penalty
        else:
            result[token] *= penalty
    return result
