from judge.kit import Mistake

SEARCH = """\
                for parent, _ in node.parents:
                    visit(parent)
                order.append(node)
"""
SWEEP = """\
        for node in reversed(order):
            for parent, local in node.parents:
                parent.grad += local * node.grad
"""
PREORDER = """\
                order.insert(0, node)
                for parent, _ in node.parents:
                    visit(parent)
"""
RECURSIVE = """\
        def push(node):
            for parent, local in node.parents:
                parent.grad += local * node.grad
            for parent, _ in node.parents:
                push(parent)

        push(self)
"""
RECURSIVE_AT_ONCE = """\
        def push(node):
            for parent, local in node.parents:
                parent.grad += local * node.grad
                push(parent)

        push(self)
"""
BREADTH_FIRST = """\
        queue = [self]
        for node in queue:
            for parent, local in node.parents:
                parent.grad += local * node.grad
                if parent not in queue:
                    queue.append(parent)
"""

mistakes = [
    Mistake(
        "gradient-overwritten",
        "A value that is used more than once keeps the gradient of only one use. Add each "
        "contribution with `+=`.",
        {"parent.grad +=": "parent.grad ="},
        {"parent.grad +=": "parent.grad =", "_ in node.parents": "_ in reversed(node.parents)"},
    ),
    Mistake(
        "passed-on-too-early",
        "A value passes its gradient on before all of its uses have added to it, so the late ones "
        "never reach the inputs. List each node after its parents, and walk that list in reverse.",
        {SEARCH: PREORDER},
        {SWEEP: BREADTH_FIRST},
    ),
    Mistake(
        "passed-on-twice",
        "A shared result passes on its running total once for each use, so part of its gradient "
        "is counted again. Handle each node once, after all of its uses.",
        {SWEEP: RECURSIVE},
        {SWEEP: RECURSIVE_AT_ONCE},
        {"if node not in seen:": "if True:"},
    ),
    Mistake(
        "order-not-reversed",
        "The gradient travels only one step back from the output. Start at the output and work "
        "towards the inputs: the reverse of the order in which they were computed.",
        {"reversed(order)": "order"},
    ),
    Mistake(
        "no-seed",
        "Every gradient is 0. The chain rule needs something to multiply: begin `backward` with "
        "`self.grad = 1.0`, the derivative of the output with respect to itself.",
        {"        self.grad = 1.0\n": ""},
    ),
    Mistake(
        "same-operand-once",
        "In `a + a` and `a * a` only one of the two operands counts. A dict keyed by operand "
        "merges them: keep one entry for each side.",
        {"self.parents = parents": "self.parents = list(dict(parents).items())"},
    ),
    Mistake(
        "no-chain-rule",
        "Local derivatives are added up as they are. Multiply each by the `grad` of the result "
        "that it belongs to.",
        {"local * node.grad": "local"},
    ),
    Mistake(
        "reflected-operands",
        "With a plain number on the left, the operands change places. In `__rsub__` and "
        "`__rtruediv__`, `self` is the right operand: compute `other - self` and `other / self`.",
        {"lift(other) - self": "self - other"},
        {"lift(other) / self": "self / other"},
        {"lift(other) - self": "self - other", "lift(other) / self": "self / other"},
    ),
    Mistake(
        "product-own-factor",
        "Each factor of a product gets its own value as its slope. It should get the other's: "
        "the derivative of `a * b` with respect to `a` is `b`.",
        {"(self, other.data), (other, self.data)": "(self, self.data), (other, other.data)"},
    ),
    Mistake(
        "tanh-slope-from-input",
        "The slope of tanh is 1 minus the square of its output. Yours squares the input.",
        {"1 - y * y": "1 - self.data**2"},
    ),
    Mistake(
        "relu-at-zero",
        "At exactly 0 your `relu` lets the gradient through. The convention here, as in PyTorch, "
        "is a slope of 0: test with `>`.",
        {"self.data > 0": "self.data >= 0"},
    ),
    Mistake(
        "tanh-overflows",
        "`tanh` is built from `exp`, which overflows for an input in the hundreds. Use "
        "`math.tanh`.",
        {"math.tanh(self.data)": "(math.exp(2 * self.data) - 1) / (math.exp(2 * self.data) + 1)"},
    ),
    Mistake(
        "power-slope-divides",
        "The slope of a power divides by its base, which may be 0. Compute `k * a ** (k - 1)` "
        "directly.",
        {"k * self.data ** (k - 1)": "k * self.data**k / self.data"},
    ),
    Mistake(
        "divisor-sign",
        "The gradient of a divisor has the wrong sign. The slope of `a / b` with respect to `b` "
        "is `-a / b ** 2`.",
        {
            "return self * other**-1": "a, b = self.data, lift(other).data\n"
            "        return Value(a / b, [(self, 1 / b), (lift(other), a / b**2)])"
        },
    ),
]
