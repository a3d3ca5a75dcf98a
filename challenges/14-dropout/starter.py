def dropout(x, p, u, training=True):
    """Drop x[i] where u[i] < p, and scale up the others. Return a list as long as x."""
    pass
