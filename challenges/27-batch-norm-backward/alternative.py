def batch_norm_backward(x, gamma, grad_y, eps=1e-5):
    # Each output hands its gradient to every input of its column, through the full Jacobian.
    n, d = len(x), len(gamma)
    grad_x = [[0.0] * d for _ in range(n)]
    grad_gamma, grad_beta = [0.0] * d, [0.0] * d
    for j in range(d):
        mean = sum(row[j] for row in x) / n
        c = [row[j] - mean for row in x]
        inverse = (sum(v * v for v in c) / n + eps) ** -0.5
        for i in range(n):
            grad_beta[j] += grad_y[i][j]
            grad_gamma[j] += grad_y[i][j] * c[i] * inverse
            for k in range(n):
                slope = ((i == k) - 1 / n) * inverse - c[i] * c[k] * inverse**3 / n
                grad_x[k][j] += grad_y[i][j] * gamma[j] * slope
    return grad_x, grad_gamma, grad_beta
