import numpy as np


def dot(a, b):
    return float(np.dot(np.array(a, dtype=np.float64), np.array(b, dtype=np.float64)))
