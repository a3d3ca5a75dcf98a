import math


def kl_divergence(p, q):
    """Two lists of probabilities. Return KL(p || q) in nats, which may be math.inf."""
    pass
