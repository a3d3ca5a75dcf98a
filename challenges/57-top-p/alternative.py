import math


def top_p_filter(probs, p):
    # No sorting: each token asks how much probability ranks ahead of it.
    kept = []
    for i, own in enumerate(probs):
        ahead = [other for j, other in enumerate(probs) if (other, -j) > (own, -i)]
        kept.append(own if not ahead or math.fsum(ahead) < p else 0.0)
    total = math.fsum(kept)
    return [prob / total for prob in kept]
