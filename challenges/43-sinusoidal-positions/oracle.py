import numpy as np


def positional_encoding(length, dim):
    angles = np.outer(np.arange(length), np.logspace(0, -4, dim, endpoint=False)[::2])
    pairs = np.stack([np.sin(angles), np.cos(angles)], axis=-1)
    return pairs.reshape(length, -1)[:, :dim].tolist()
