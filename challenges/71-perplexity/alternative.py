import math
import statistics


def perplexity(log_probs):
    # The geometric mean of 1 / p over all the tokens.
    return statistics.geometric_mean([1 / math.exp(v) for row in log_probs for v in row])
