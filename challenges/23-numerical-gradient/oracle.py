import numpy as np


def numerical_gradient(f, x, h=1e-5):
    # At an inner sample, np.gradient takes the central difference.
    samples = [[f(x + t * axis) for t in (-h, 0, h)] for axis in np.eye(len(x))]
    return np.gradient(samples, h, axis=1)[:, 1].tolist()
