import numpy as np


def matmul(a, b):
    return (np.array(a, dtype=np.float64) @ np.array(b, dtype=np.float64)).tolist()
