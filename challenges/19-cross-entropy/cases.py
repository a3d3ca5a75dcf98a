from judge.kit import Example, is_integer, is_matrix, is_number

examples = [
    Example(
        "Equal logits give each of the four classes a probability of 1/4, so the loss is ln 4, "
        "whichever class is right.",
        logits=[[0.0, 0.0, 0.0, 0.0]],
        targets=[2],
    ),
    Example(
        "The first row is right and costs 0.127. The second is wrong and costs 2.127. The third "
        "is padding, so the sum is divided by 2.",
        logits=[[2.0, 0.0], [2.0, 0.0], [5.0, 1.0]],
        targets=[0, 1, -100],
    ),
    Example(
        "Without smoothing this confident, right answer would cost about 0.00005. With it, the "
        "wrong class holds 0.05 of the target, and its log probability is about −10.",
        logits=[[10.0, 0.0]],
        targets=[0],
        label_smoothing=0.1,
    ),
    Example(
        "The target's probability is too small for a float to hold, but its logarithm is simply "
        "−1000.",
        logits=[[0.0, 1000.0]],
        targets=[0],
    ),
]

constraints = {
    "`logits` has one or more equally long rows of numbers between −1,000,000 and 1,000,000.": (
        lambda logits: is_matrix(logits)
    ),
    "`ignore_index` is an integer between −1,000,000 and 1,000,000.": (
        lambda ignore_index: is_integer(ignore_index)
    ),
    "`targets` has one integer for each row: a class from 0 to C − 1, or `ignore_index`.": (
        lambda logits, targets, ignore_index: (
            type(targets) is list
            and len(targets) == len(logits)
            and all(
                is_integer(t) and (0 <= t < len(logits[0]) or t == ignore_index) for t in targets
            )
        )
    ),
    "At least one row is not ignored.": (
        lambda targets, ignore_index: any(t != ignore_index for t in targets)
    ),
    "`label_smoothing` is from 0 to 1.": lambda label_smoothing: is_number(label_smoothing, 0, 1),
}


def cases(draw):
    def case(n, classes, low=-3, high=3, **given):
        targets = [draw.randrange(classes) for _ in range(n)]
        return dict(logits=draw.matrix(n, classes, low, high), targets=targets) | given

    def smoothing():
        return draw.randint(1, 6) / 20

    def apart(gap):
        return [[draw.number(), gap + draw.randint(0, 9), draw.number()]]

    yield "one row", case(1, draw.size(3, 5))
    yield "more rows than classes", case(draw.size(3, 6), 2)
    yield "more classes than rows", case(2, draw.size(4, 7))
    yield "every class as a target", case(3, 3, targets=[2, 0, 1])
    yield "a single class", case(2, 1)
    yield "equal logits", case(2, 3, logits=[[draw.exact()] * 3, [draw.exact()] * 3])
    yield "whole numbers", case(1, 3, logits=[draw.sample(range(-5, 6), 3)])
    yield "logits that look like probabilities", case(1, 3, logits=[draw.distribution(3)])
    yield "sure and right", dict(logits=apart(60), targets=[1])
    yield "sure and wrong", dict(logits=apart(60), targets=[2])
    yield "the target's probability underflows", dict(logits=apart(2000), targets=[0])
    yield "huge logits", case(2, 3, 1000, 1005)
    yield "hugely negative logits", case(2, 3, -1005, -1000)
    yield (
        "rows on very different scales",
        case(2, 2, logits=[draw.vector(2, 900, 905), draw.vector(2)]),
    )
    yield "padding at the end", case(4, 3, targets=[1, 0, -100, -100])
    yield "padding at the start", case(3, 2, targets=[-100, 1, 0])
    yield "only one row counts", case(3, 2, targets=[-100, 1, -100])
    yield "ignore_index of −1", case(3, 3, targets=[2, -1, 0], ignore_index=-1)
    yield "ignore_index is a real class", case(3, 3, targets=[0, 2, 1], ignore_index=0)
    yield "ignore_index past the last class", case(2, 3, targets=[255, 1], ignore_index=255)
    yield "label smoothing", case(2, draw.size(3, 5), label_smoothing=smoothing())
    yield "full smoothing", case(2, 3, label_smoothing=1.0)
    yield "smoothing with padding", case(3, 2, targets=[1, -100, 0], label_smoothing=smoothing())
    yield (
        "smoothing with an ignored class",
        case(2, 3, targets=[1, 2], ignore_index=1, label_smoothing=smoothing()),
    )
    yield (
        "smoothing with a class that underflows",
        dict(logits=apart(2000), targets=[1], label_smoothing=smoothing()),
    )
