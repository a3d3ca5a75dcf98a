import math


def adamw_step(
    params, grads, m, v, t, lr=1e-3, beta1=0.9, beta2=0.999, eps=1e-8, weight_decay=0.01
):
    new_params, new_m, new_v = [], [], []
    for p, g, m_i, v_i in zip(params, grads, m, v):
        m_i = beta1 * m_i + (1 - beta1) * g
        v_i = beta2 * v_i + (1 - beta2) * g**2
        m_hat = m_i / (1 - beta1**t)
        v_hat = v_i / (1 - beta2**t)
        step = lr * m_hat / (math.sqrt(v_hat) + eps)
        new_params.append(p - lr * weight_decay * p - step)
        new_m.append(m_i)
        new_v.append(v_i)
    return new_params, new_m, new_v
