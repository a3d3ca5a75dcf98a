import math

from judge.kit import Example, is_number, is_vector

examples = [
    Example(
        "Together the two tensors have a norm of 5, so both are multiplied by 1/5. Their ratio of "
        "3 to 4 survives, and the norm that is reported is still 5.",
        grads=[[3.0], [4.0]],
        max_norm=1.0,
    ),
    Example(
        "A norm of 0.5 is within the limit. Clipping never makes a gradient longer.",
        grads=[[0.3, -0.4]],
        max_norm=1.0,
    ),
    Example(
        "Neither tensor is over the limit alone: their norms are 5 and 12. Together they come to "
        "13, and are scaled by 12.35 / 13 = 0.95.",
        grads=[[3.0, -4.0], [12.0]],
        max_norm=12.35,
    ),
]

constraints = {
    "`grads` is a list of one or more lists, each of one or more numbers between −1e12 and 1e12.": (
        lambda grads: (
            type(grads) is list and grads and all(is_vector(g, low=-1e12, high=1e12) for g in grads)
        )
    ),
    "`max_norm` is from 0.001 to 1,000,000.": lambda max_norm: is_number(max_norm, 0.001),
}


def closest_valid(expected, got, grads, max_norm):
    """The exact answer, or PyTorch's with its padded divisor."""
    exact, reported = expected
    norm = math.hypot(*(g for tensor in grads for g in tensor))
    ratio = max(norm, max_norm) / max(norm + 1e-6, max_norm)
    padded = [[g * ratio for g in tensor] for tensor in exact]

    def distance(tensors):
        return sum(math.dist(a, b) for a, b in zip(tensors, got[0]))

    return min(exact, padded, key=distance), reported


def cases(draw):
    def tensors(*lengths, low=1, high=3):
        return [[draw.choice([-1, 1]) * v for v in draw.vector(n, low, high)] for n in lengths]

    def case(grads, max_norm=1.0):
        return dict(grads=grads, max_norm=max_norm)

    k = draw.exact(1, 4)
    triangle = [[3 * k], [-4 * k]]

    yield "a single number over the limit", case([[draw.number(2, 9)]])
    yield "a single negative number", case([[draw.number(-9, -2)]], 0.5)
    yield "one tensor over the limit", case(tensors(draw.size(2, 5)))
    yield "one tensor within the limit", case(tensors(3), 10.0)
    yield "several tensors over the limit", case(tensors(2, 2, 2), draw.number(0.3, 0.9))
    yield "several tensors within the limit", case(tensors(2, 3, low=0.05, high=0.3))
    yield "tensors of different lengths", case(tensors(1, 4, 2), 2.0)
    yield "over the limit only when taken together", case(tensors(1, 1, 1, low=0.7, high=0.95))
    yield "one tensor explodes", case(tensors(2, low=100, high=900) + tensors(2, low=0.1, high=0.5))
    yield "exactly at the limit", case(triangle, 5 * k)
    yield "just over the limit", case(triangle, round(5 * k - 0.01, 2))
    yield "just under the limit", case(triangle, round(5 * k + 0.01, 2))
    yield "a norm below 1, over a smaller limit", case(tensors(2, 1, low=0.2, high=0.4), 0.1)
    yield "a norm above 1, under a larger limit", case(tensors(2, 1), 6.0)
    yield "all zeros", case([[0.0, 0.0], [0.0]], k)
    yield "one tensor of zeros", case([[0.0, 0.0], *tensors(2)])
    yield "entries that add up to zero", case([[k, -k], [-k, k]])
    yield "huge gradients", case(tensors(2, 1, low=1e9, high=9e9), 5.0)
    yield "tiny gradients", case(tensors(2, 1, low=1e-5, high=9e-5))
    yield "whole numbers", case([draw.sample(range(3, 9), 2), [-1]], 2)
    yield "many tensors", case(tensors(*(draw.size(1, 4) for _ in range(7))), 3.0)
