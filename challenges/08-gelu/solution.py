import math


def phi_exact(v):
    return 0.5 * (1 + math.erf(v / math.sqrt(2)))


def phi_tanh(v):
    return 0.5 * (1 + math.tanh(math.sqrt(2 / math.pi) * (v + 0.044715 * v**3)))


def gelu(x, approximate="none"):
    phi = phi_tanh if approximate == "tanh" else phi_exact
    return [v * phi(v) for v in x]
