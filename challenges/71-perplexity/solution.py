import math


def perplexity(log_probs):
    total = sum(sum(sequence) for sequence in log_probs)
    tokens = sum(len(sequence) for sequence in log_probs)
    return math.exp(-total / tokens)
