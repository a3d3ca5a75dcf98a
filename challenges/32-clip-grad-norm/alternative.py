import math


def clip_grad_norm(grads, max_norm):
    # PyTorch's way: the norm of the tensors' norms, and a padded divisor.
    norm = math.hypot(*(math.hypot(*tensor) for tensor in grads))
    factor = max_norm / (norm + 1e-6)
    if factor < 1:
        for tensor in grads:
            for i in range(len(tensor)):
                tensor[i] *= factor
    return grads, norm
