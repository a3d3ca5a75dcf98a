import numpy as np


def mean_variance(stream):
    x = np.fromiter(stream, dtype=np.float64)
    return float(x.mean()), float(x.var())
