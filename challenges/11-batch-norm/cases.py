from judge.kit import Example, is_matrix, is_number, is_vector

examples = [
    Example(
        "Each column is normalized by itself, so both end up near −1 and 1. The first has a mean "
        "of 2 and a variance of 1: its running mean becomes 0.1 × 2, and its running variance "
        "0.9 × 1 + 0.1 × 2, where the last 2 is the variance times n / (n − 1).",
        x=[[1.0, 10.0], [3.0, 30.0]],
        gamma=[1.0, 1.0],
        beta=[0.0, 0.0],
        running_mean=[0.0, 0.0],
        running_var=[1.0, 1.0],
        training=True,
    ),
    Example(
        "At inference one row is enough. By the running statistics, 5 is two standard deviations "
        "above its mean and 10 is one below. The statistics stay as they were.",
        x=[[5.0, 10.0]],
        gamma=[1.0, 1.0],
        beta=[0.0, 0.0],
        running_mean=[1.0, 20.0],
        running_var=[4.0, 100.0],
        training=False,
    ),
    Example(
        "A momentum of 1 forgets the past. The running variance becomes 18 / 2 = 9, although `y` "
        "was computed with 18 / 3 = 6 before being doubled and moved up by 10.",
        x=[[0.0], [3.0], [6.0]],
        gamma=[2.0],
        beta=[10.0],
        running_mean=[50.0],
        running_var=[50.0],
        training=True,
        momentum=1.0,
    ),
]

constraints = {
    "`x` is a matrix of numbers between −1,000,000 and 1,000,000.": lambda x: is_matrix(x),
    "`gamma`, `beta` and `running_mean` have one such number for each column of `x`.": (
        lambda x, gamma, beta, running_mean: all(
            is_vector(v, len(x[0])) for v in (gamma, beta, running_mean)
        )
    ),
    "So does `running_var`, and none of its numbers is negative.": (
        lambda x, running_var: is_vector(running_var, len(x[0]), 0)
    ),
    "`training` is `True` or `False`. When it is true, `x` has at least two rows.": (
        lambda x, training: type(training) is bool and (len(x) > 1 or not training)
    ),
    "`momentum` is from 0 to 1, and defaults to 0.1.": lambda momentum: is_number(momentum, 0, 1),
    "`eps` is from 1e-12 to 100, and defaults to 1e-5.": lambda eps: is_number(eps, 1e-12, 100),
}


def cases(draw):
    def train(x, **given):
        d = len(x[0])
        layer = dict(gamma=draw.vector(d, 0.5, 2.5), beta=draw.vector(d, -2, 2))
        running = dict(running_mean=draw.vector(d), running_var=draw.vector(d, 0.2, 4))
        return dict(x=x, **layer, **running, training=True) | given

    def infer(x, **given):
        return train(x, training=False, **given)

    def batch(low=-3, high=3):
        return draw.matrix(draw.size(3, 5), 2, low, high)

    v = draw.exact(1, 9)
    fresh = dict(running_mean=[0.0, 0.0], running_var=[1.0, 1.0])
    yield "training: the first step", train(batch(), **fresh)
    yield "training: more examples than features", train(batch())
    yield "training: more features than examples", train(draw.matrix(2, draw.size(3, 5)))
    yield "training: a square batch", train(draw.matrix(3, 3))
    yield "training: one feature", train(draw.matrix(draw.size(2, 5), 1))
    yield "training: a constant feature", train([[v, draw.number()] for _ in range(3)])
    yield "training: spread close to eps", train(batch(-0.005, 0.005))
    yield "training: far from zero", train([[100 + k] for k in draw.sample(range(9), 3)])
    yield (
        "training: features on different scales",
        train([[draw.number(-900, 900), draw.number(-0.1, 0.1)] for _ in range(3)]),
    )
    yield "training: negative and zero gamma", train(batch(), gamma=[-v, 0.0])
    yield "training: high momentum", train(batch(), momentum=draw.number(0.6, 0.95))
    yield "training: momentum of 0", train(batch(), momentum=0.0)
    yield "training: momentum of 1", train(batch(), momentum=1.0)
    yield "training: large eps", train(batch(), eps=draw.number(0.5, 2))
    yield "training: a larger batch", train(draw.matrix(draw.size(8, 12), 3))
    yield "inference: several examples", infer(batch())
    yield "inference: one example", infer(draw.matrix(1, draw.size(2, 4)))
    yield "inference: one number", infer(draw.matrix(1, 1))
    yield "inference: a square batch", infer(draw.matrix(2, 2))
    yield "inference: an untrained layer", infer(batch(), **fresh)
    yield "inference: a running variance of zero", infer(batch(), running_var=[0.0, v])
    yield "inference: large eps", infer(batch(), eps=draw.number(0.5, 2))
    yield "inference: momentum plays no part", infer(batch(), momentum=0.75)
