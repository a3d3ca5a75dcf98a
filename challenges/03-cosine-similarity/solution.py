import math


def dot(a, b):
    return sum(x * y for x, y in zip(a, b))


def cosine_similarity(a, b, eps=1e-8):
    norm_a = math.sqrt(dot(a, a))
    norm_b = math.sqrt(dot(b, b))
    return dot(a, b) / (max(norm_a, eps) * max(norm_b, eps))
