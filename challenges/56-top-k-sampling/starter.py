import math


def sample_top_k(logits, k, temperature, u):
    """Return the id of the token that u picks from the k highest logits, likeliest first."""
    pass
