def layer_norm_backward(x, gamma, grad_y, eps=1e-5):
    # Undo the forward pass one step at a time, as autograd would.
    n = len(x)
    mean = sum(x) / n
    centred = [v - mean for v in x]
    padded_var = sum(c * c for c in centred) / n + eps
    inverse = padded_var**-0.5
    grad_inverse = sum(g * w * c for g, w, c in zip(grad_y, gamma, centred))
    grad_var = grad_inverse * -0.5 * padded_var**-1.5
    grad_centred = [
        g * w * inverse + grad_var * 2 * c / n for g, w, c in zip(grad_y, gamma, centred)
    ]
    grad_mean = -sum(grad_centred)
    grad_x = [g + grad_mean / n for g in grad_centred]
    return grad_x, [g * c * inverse for g, c in zip(grad_y, centred)], grad_y
