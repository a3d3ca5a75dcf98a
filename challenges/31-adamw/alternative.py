def adamw_step(
    params, grads, m, v, t, lr=1e-3, beta1=0.9, beta2=0.999, eps=1e-8, weight_decay=0.01
):
    # Both corrections move into the step size, and eps is rescaled to match.
    root = (1 - beta2**t) ** 0.5
    size = lr * root / (1 - beta1**t)
    for i, g in enumerate(grads):
        m[i] += (g - m[i]) * (1 - beta1)
        v[i] += (g * g - v[i]) * (1 - beta2)
        params[i] *= 1 - lr * weight_decay
        params[i] -= size * m[i] / (v[i] ** 0.5 + eps * root)
    return params, m, v
