import numpy as np
import scipy.special


def logsumexp(x):
    return float(scipy.special.logsumexp(np.array(x, dtype=np.float64)))
