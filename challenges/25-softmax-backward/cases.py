from judge.kit import Example, is_distribution, is_vector

examples = [
    Example(
        "The loss depends on the first probability only, yet both logits get a gradient: raising "
        "the second one lowers the first probability.",
        probs=[0.5, 0.5],
        grad_y=[1.0, 0.0],
    ),
    Example(
        "Equal gradients ask for all the probabilities to fall together. They must add up to 1, "
        "so no logit can help.",
        probs=[0.5, 0.25, 0.25],
        grad_y=[4.0, 4.0, 4.0],
    ),
    Example(
        "This `grad_y` comes from cross-entropy with the middle class as the target: −1 / 0.25. "
        "The result is `probs` with 1 taken from that class.",
        probs=[0.5, 0.25, 0.25],
        grad_y=[0.0, -4.0, 0.0],
    ),
    Example(
        "The last position is masked. It gets no gradient, and its large `grad_y` has no effect "
        "on the others.",
        probs=[0.75, 0.25, 0.0],
        grad_y=[1.0, -1.0, 50.0],
    ),
]

constraints = {
    "`probs` is a list of one or more probabilities that add up to 1.": (
        lambda probs: is_distribution(probs)
    ),
    "`grad_y` is as long as `probs`, with numbers between −1,000,000 and 1,000,000.": (
        lambda probs, grad_y: is_vector(grad_y, len(probs))
    ),
}


def cases(draw):
    some = draw.distribution

    def case(probs, grad_y=None):
        return dict(probs=probs, grad_y=grad_y or draw.vector(len(probs)))

    n = draw.size(3, 6)
    rare, probs = draw.randint(1, 9) * 1e-5, some(3)
    pull = draw.exact(1, 3)

    yield "one class", case([1.0])
    yield "two classes", case(some(2))
    yield "several classes", case(some(n))
    yield "many classes", case(some(draw.size(14, 20)))
    yield "uniform probabilities", case([0.25] * 4)
    yield "two equal probabilities", case([0.25, 0.5, 0.25])
    yield "one class is certain", case([0.0, 1.0, 0.0])
    yield "one class is nearly certain", case([round(1 - rare, 5), round(rare, 5)])
    yield "a masked first position", case([0.0, *some(2)])
    yield "masked last positions", case([*some(2), 0.0, 0.0])
    yield "a gradient for the first class only", case(some(3), [pull, 0.0, 0.0])
    yield "a gradient for the last class only", case(some(3), [0.0, 0.0, pull])
    yield "the gradient of cross-entropy", case(probs, [0.0, -1 / probs[1], 0.0])
    yield "equal gradients", case(some(n), [pull] * n)
    yield "no gradient arrives", case(some(3), [0.0] * 3)
    yield "gradients that add up to zero", case(some(3), [pull, 0.0, -pull])
    yield "negative gradients", case(some(n), draw.vector(n, -5, -1))
    yield "gradients with a common offset", case(some(3), draw.vector(3, 100, 103))
    yield "large gradients", case(some(n), draw.vector(n, -4000, 4000))
    yield "small gradients", case(some(n), draw.vector(n, -0.0004, 0.0004))
    yield "whole numbers as gradients", case(some(3), draw.sample(range(-5, 6), 3))
