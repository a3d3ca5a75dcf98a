import math


def cosine_similarity(a, b, eps=1e-8):
    """Return the cosine of the angle between the equally long lists a and b, as one number."""
    pass
