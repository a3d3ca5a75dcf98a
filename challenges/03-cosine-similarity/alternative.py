import math


def shrink(vector, eps):
    length = max(math.hypot(*vector), eps)
    return [v / length for v in vector]


def cosine_similarity(a, b, eps=1e-8):
    # The law of cosines, on the triangle that the two scaled vectors make.
    u, v = shrink(a, eps), shrink(b, eps)
    return (math.hypot(*u) ** 2 + math.hypot(*v) ** 2 - math.dist(u, v) ** 2) / 2
