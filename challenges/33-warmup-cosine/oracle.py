import numpy as np
from scipy.signal.windows import hann


def learning_rate(step, warmup, total, peak, floor=0.0):
    # The whole schedule as a table. The decay is the falling half of a Hann window.
    length = total - warmup
    climb = np.linspace(0, peak, warmup, endpoint=False)
    decay = floor + (peak - floor) * hann(2 * length + 1)[length:]
    return float(np.concatenate([climb, decay])[min(step, total)])
