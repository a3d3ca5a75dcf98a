import heapq
import itertools
import math

clock = itertools.count()


def number(x):
    return x.data if isinstance(x, Value) else x


class Value:
    # A result is always younger than its operands, so youngest first is a valid order.
    def __init__(self, data, parents=()):
        self.data = data
        self.grad = 0
        self.born = next(clock)
        self.parents = [(p, slope) for p, slope in parents if isinstance(p, Value)]

    def __add__(self, other):
        return Value(self.data + number(other), [(self, 1), (other, 1)])

    def __sub__(self, other):
        return Value(self.data - number(other), [(self, 1), (other, -1)])

    def __mul__(self, other):
        return Value(self.data * number(other), [(self, number(other)), (other, self.data)])

    def __truediv__(self, other):
        b = number(other)
        return Value(self.data / b, [(self, 1 / b), (other, -self.data / b / b)])

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other):
        return Value(other - self.data, [(self, -1)])

    def __rtruediv__(self, other):
        return Value(other / self.data, [(self, -other / self.data**2)])

    def __neg__(self):
        return Value(-self.data, [(self, -1)])

    def __pow__(self, k):
        return Value(math.pow(self.data, k), [(self, k * math.pow(self.data, k - 1))])

    def tanh(self):
        e = math.exp(-2 * abs(self.data))
        return Value(math.copysign((1 - e) / (1 + e), self.data), [(self, 4 * e / (1 + e) ** 2)])

    def relu(self):
        return Value(self.data, [(self, 1)]) if self.data > 0 else Value(0)

    def backward(self):
        self.grad = 1
        waiting, queued = [(-self.born, self)], set()
        while waiting:
            _, node = heapq.heappop(waiting)
            for parent, slope in node.parents:
                parent.grad += slope * node.grad
                if parent.born not in queued:
                    queued.add(parent.born)
                    heapq.heappush(waiting, (-parent.born, parent))
