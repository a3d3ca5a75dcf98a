import numpy as np
from scipy.special import expit


def sigmoid(x):
    return expit(np.array(x, dtype=np.float64)).tolist()
