import numpy as np
import scipy.special


def softmax(logits, temperature=1.0):
    return scipy.special.softmax(np.array(logits, dtype=np.float64) / temperature).tolist()
