import math

from blocks.dot_product import dot
from blocks.sigmoid import sigmoid


def lstm_cell(x, h, c, w_ih, w_hh, bias):
    n = len(h)
    z = [dot(w_x, x) + dot(w_h, h) + b for w_x, w_h, b in zip(w_ih, w_hh, bias)]
    z_i, z_f, z_g, z_o = (z[start : start + n] for start in range(0, len(z), n))
    i, f, o = sigmoid(z_i), sigmoid(z_f), sigmoid(z_o)
    g = [math.tanh(v) for v in z_g]
    new_c = [f[k] * c[k] + i[k] * g[k] for k in range(n)]
    new_h = [o[k] * math.tanh(new_c[k]) for k in range(n)]
    return new_h, new_c
