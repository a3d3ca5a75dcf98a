def sgd_step(params, grads, velocity, lr, momentum=0.9, nesterov=False):
    # Either step is a fixed blend of the gradient and the old velocity. Update in place.
    of_gradient, of_velocity = (1 + momentum, momentum**2) if nesterov else (1, momentum)
    for i, g in enumerate(grads):
        params[i] -= lr * of_gradient * g
        params[i] -= lr * of_velocity * velocity[i]
        velocity[i] *= momentum
        velocity[i] += g
    return params, velocity
