from judge.kit import Example, is_vector

examples = [
    Example(
        "A logit of 0 is a probability of 1/2. Either answer then costs ln 2, the price of a "
        "coin toss.",
        logits=[0.0, 0.0],
        targets=[1.0, 0.0],
    ),
    Example(
        "The model says yes twice. Being right costs 0.049 and being wrong costs 3.049, so the "
        "error makes up nearly all of the mean.",
        logits=[3.0, 3.0],
        targets=[1.0, 0.0],
    ),
    Example(
        "Far on the wrong side, the loss is just the size of the logit. `math.exp(1000)` would "
        "overflow on the way there.",
        logits=[1000.0],
        targets=[0.0],
    ),
    Example(
        "The sigmoid of 1.1 is 0.75, almost exactly the target. The loss is about as low as it "
        "can go, yet not 0, because the target itself is uncertain.",
        logits=[1.1],
        targets=[0.75],
    ),
]

constraints = {
    "`logits` is a list of one or more numbers between −1,000,000 and 1,000,000.": (
        lambda logits: is_vector(logits)
    ),
    "`targets` is as long as `logits`, with numbers from 0 to 1.": (
        lambda logits, targets: is_vector(targets, len(logits), 0, 1)
    ),
}


def cases(draw):
    def case(logits, targets):
        return dict(logits=logits, targets=targets)

    def labels(n):
        return draw.sample([0.0, 1.0] * n, n)

    def soft(n):
        return draw.vector(n, 0.05, 0.45)

    def either_side(low, high):
        return [draw.number(low, high), draw.number(-high, -low)]

    n = draw.size(3, 6)

    yield "one yes", case(draw.vector(1, 0.5, 3), [1.0])
    yield "one no", case(draw.vector(1, 0.5, 3), [0.0])
    yield "mixed labels", case(draw.vector(n), labels(n))
    yield "every target is 1", case(draw.vector(n), [1.0] * n)
    yield "every target is 0", case(draw.vector(n), [0.0] * n)
    yield "negative logits", case(draw.vector(n, -6, -1), labels(n))
    yield "a logit of zero", case([0.0, draw.number()], [1.0, 0.0])
    yield "logits close to zero", case(either_side(0.001, 0.01), [1.0, 0.0])
    yield "logits that look like probabilities", case(draw.vector(3, 0.1, 0.9), labels(3))
    yield "whole numbers", case(draw.sample(range(-5, 6), 3), [1, 0, 1])
    yield "soft targets", case(draw.vector(n), soft(n))
    yield "targets of one half", case(either_side(1, 4), [0.5, 0.5])
    yield "smoothed labels", case(either_side(2, 5), [0.95, 0.05])
    yield "confident and right", case(either_side(7, 10), [1.0, 0.0])
    yield "confident and wrong", case(either_side(7, 10), [0.0, 1.0])
    yield "the sigmoid rounds to 1", case(draw.vector(1, 40, 90), [0.0])
    yield "the sigmoid is nearly 0", case(draw.vector(1, -90, -40), [1.0])
    yield "huge logit, wrong", case(draw.vector(1, 800, 5000), [0.0])
    yield "hugely negative logit, wrong", case(draw.vector(1, -5000, -800), [1.0])
    yield "huge logits, right", case(either_side(800, 5000), [1.0, 0.0])
    yield "huge logits with soft targets", case(either_side(800, 5000), soft(2))
    yield "a longer batch", case(draw.vector(4 * n, -6, 6), labels(4 * n))
