from blocks.dot_product import dot
from blocks.sigmoid import sigmoid


def matvec(weight, vector):
    return [dot(row, vector) for row in weight]


def silu(x):
    return [v * s for v, s in zip(x, sigmoid(x))]


def swiglu(x, w_gate, w_up, w_down):
    gate = matvec(w_gate, x)
    up = matvec(w_up, x)
    hidden = [g * u for g, u in zip(silu(gate), up)]
    return matvec(w_down, hidden)
