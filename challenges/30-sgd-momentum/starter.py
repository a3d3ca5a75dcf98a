def sgd_step(params, grads, velocity, lr, momentum=0.9, nesterov=False):
    """Take one step on three lists of equal length. Return the new (params, velocity)."""
    pass
