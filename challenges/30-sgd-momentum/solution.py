def sgd_step(params, grads, velocity, lr, momentum=0.9, nesterov=False):
    new_params, new_velocity = [], []
    for p, g, old_v in zip(params, grads, velocity):
        v = momentum * old_v + g
        direction = g + momentum * v if nesterov else v
        new_params.append(p - lr * direction)
        new_velocity.append(v)
    return new_params, new_velocity
