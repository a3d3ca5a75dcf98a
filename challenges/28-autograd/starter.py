import math


class Value:
    """One number in `data`, and after backward() a derivative in `grad`."""

    def __init__(self, data, parents=()):
        self.data = data
        self.grad = 0.0
        self.parents = parents  # what this value was computed from, in any form you like

    # Each operation returns a new Value. `other` is a Value or a plain number.

    def __add__(self, other):
        pass

    def __mul__(self, other):
        pass

    def __pow__(self, k):
        pass

    def tanh(self):
        pass

    def relu(self):
        pass

    def __neg__(self):
        pass

    def __sub__(self, other):
        pass

    def __truediv__(self, other):
        pass

    # Python calls these four when a plain number stands on the left, as in 2 - a.

    def __radd__(self, other):
        pass

    def __rmul__(self, other):
        pass

    def __rsub__(self, other):
        pass

    def __rtruediv__(self, other):
        pass

    def backward(self):
        """Fill in `grad` for this value and for all that it was computed from."""
        pass
