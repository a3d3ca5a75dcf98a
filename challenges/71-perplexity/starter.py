import math


def perplexity(log_probs):
    """log_probs is [sequence][token], in natural logs, of unequal lengths. Return one float."""
    pass
