import math


def swiglu(x, w_gate, w_up, w_down):
    # Each hidden unit adds its own column of w_down to the output, so no hidden vector is kept.
    y = [0.0] * len(w_down)
    for gate_row, up_row, column in zip(w_gate, w_up, zip(*w_down)):
        half = math.fsum(w * v for w, v in zip(gate_row, x)) / 2
        amount = (half + half * math.tanh(half)) * math.fsum(w * v for w, v in zip(up_row, x))
        y = [total + amount * w for total, w in zip(y, column)]
    return y
