import math


def clip_grad_norm(grads, max_norm):
    norm = math.sqrt(sum(g * g for tensor in grads for g in tensor))
    scale = max_norm / max(norm, max_norm)
    return [[g * scale for g in tensor] for tensor in grads], norm
