from judge.kit import Example, is_number, is_vector

examples = [
    Example(
        "Only the first output has a gradient, but it reaches all three inputs through the mean "
        "and the variance. The entries of `grad_x` add up to 0.",
        x=[1.0, 2.0, 3.0],
        gamma=[1.0, 1.0, 1.0],
        grad_y=[1.0, 0.0, 0.0],
    ),
    Example(
        "The loss wants every output to fall by the same amount. No change to `x` can do that, "
        "since the normalized values always average 0. `beta` can.",
        x=[-1.0, 0.0, 1.0],
        gamma=[1.0, 1.0, 1.0],
        grad_y=[2.0, 2.0, 2.0],
    ),
    Example(
        "With a constant input, $s$ is the square root of `eps`, here 0.1, and the variance term "
        "vanishes. Multiply `grad_y` by `gamma` to get (3, 0, 0), subtract its mean, and divide "
        "by 0.1.",
        x=[5.0, 5.0, 5.0],
        gamma=[3.0, 1.0, 2.0],
        grad_y=[1.0, 0.0, 0.0],
        eps=0.01,
    ),
]

constraints = {
    "`x` is a list of one or more numbers between −1,000,000 and 1,000,000.": (
        lambda x: is_vector(x)
    ),
    "`gamma` and `grad_y` are lists of such numbers, as long as `x`.": (
        lambda x, gamma, grad_y: is_vector(gamma, len(x)) and is_vector(grad_y, len(x))
    ),
    "`eps` is from 1e-12 to 100, and defaults to 1e-5.": lambda eps: is_number(eps, 1e-12, 100),
    "Derive the gradients. Finite differences are for checking them.": None,
}


def cases(draw):
    def case(x, **given):
        return dict(x=x, gamma=draw.vector(len(x), 0.5, 2.5), grad_y=draw.vector(len(x))) | given

    def some(n=None, low=-3, high=3):
        n = n or draw.size(3, 6)
        while max(x := draw.vector(n, low, high)) - min(x) < (high - low) / 4:
            pass
        return x

    pull = draw.exact(1, 3)

    yield "gamma all ones", case(some(4), gamma=[1.0] * 4)
    yield "one gamma for all", case(some(3), gamma=[draw.number(1.5, 3)] * 3)
    yield "a different gamma for each element", case(some())
    yield "negative gamma", case(some(3), gamma=draw.vector(3, -2.5, -0.5))
    yield "zero in gamma", case(some(3), gamma=[draw.number(1, 2), 0.0, draw.number(1, 2)])
    yield "one element", case([draw.exact(1, 9)])
    yield "two elements", case(some(2), eps=draw.number(0.05, 0.5))
    yield "constant input", case([draw.exact(1, 9)] * 3)
    yield "an element equal to the mean", case([1 - pull, 1.0, 1 + pull])
    yield "repeated values", case([pull, pull, draw.exact(-3, 0), pull])
    yield "whole numbers", case(draw.sample(range(-9, 10), 4), grad_y=draw.sample(range(-3, 4), 4))
    yield "far from zero", case([100 + v for v in draw.sample(range(9), 4)])
    yield "a small spread on a huge mean", case([900000 + v for v in some(4, -1, 1)])
    yield "wide spread", case(some(4, -400, 400))
    yield "spread close to eps", case(some(4, -0.005, 0.005))
    yield "spread far below eps", case(some(3, -0.00005, 0.00005))
    yield "large eps", case(some(), eps=draw.number(0.5, 2))
    yield "tiny eps", case(some(4, -0.005, 0.005), eps=1e-12)
    yield "a gradient for one output only", case(some(4), grad_y=[0.0, pull, 0.0, 0.0])
    yield "equal gradients", case(some(3), grad_y=[pull] * 3)
    yield "no gradient arrives", case(some(3), grad_y=[0.0] * 3)
    yield "longer vector", case(some(draw.size(12, 16)))
