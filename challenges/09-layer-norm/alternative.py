def layer_norm(x, gamma, beta, eps=1e-5):
    # One pass for both moments, then a single multiply-add for each element.
    n = len(x)
    total = squares = 0.0
    for v in x:
        total += v
        squares += v * v
    mean = total / n
    inverse = (max(squares / n - mean * mean, 0.0) + eps) ** -0.5
    scales = [g * inverse for g in gamma]
    return [x[i] * scales[i] + (beta[i] - mean * scales[i]) for i in range(n)]
