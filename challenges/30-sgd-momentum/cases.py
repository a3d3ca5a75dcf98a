from judge.kit import Example, is_number, is_vector

examples = [
    Example(
        "From a standing start, the velocity becomes the gradient, and the step is that of plain "
        "gradient descent.",
        params=[1.0, 1.0],
        grads=[2.0, -4.0],
        velocity=[0.0, 0.0],
        lr=0.1,
    ),
    Example(
        "Both parameters have the same velocity. The first gradient agrees with it, and the speed "
        "builds to 1.9. The second opposes it, and that parameter almost stops.",
        params=[0.0, 0.0],
        grads=[1.0, -1.0],
        velocity=[1.0, 1.0],
        lr=0.1,
    ),
    Example(
        "The same with Nesterov momentum. The velocities are as before, but the steps give more "
        "weight to the latest gradient: the second parameter turns round sharply.",
        params=[0.0, 0.0],
        grads=[1.0, -1.0],
        velocity=[1.0, 1.0],
        lr=0.1,
        nesterov=True,
    ),
]

constraints = {
    "`params` is a list of one or more numbers between −1,000,000 and 1,000,000.": (
        lambda params: is_vector(params)
    ),
    "`grads` and `velocity` are lists of such numbers, as long as `params`.": (
        lambda params, grads, velocity: (
            is_vector(grads, len(params)) and is_vector(velocity, len(params))
        )
    ),
    "`lr` is from 0 to 10, and `momentum` is from 0 to 1.": (
        lambda lr, momentum: is_number(lr, 0, 10) and is_number(momentum, 0, 1)
    ),
    "`nesterov` is `True` or `False`.": lambda nesterov: type(nesterov) is bool,
}


def cases(draw):
    def case(n=None, **given):
        n = n or draw.size(2, 5)
        lists = dict(params=draw.vector(n), grads=draw.vector(n), velocity=draw.vector(n))
        return lists | dict(lr=draw.randint(1, 30) / 100) | given

    def other():
        return draw.randint(3, 8) / 10

    speed = draw.exact(1, 3)

    yield "one parameter", case(1)
    yield "the default momentum", case()
    yield "the first step", case(2, velocity=[0.0, 0.0])
    yield "lower momentum", case(momentum=other())
    yield "momentum of 0.99", case(momentum=0.99)
    yield "no momentum", case(momentum=0.0)
    yield "no friction", case(momentum=1.0)
    yield "coasting without a gradient", case(2, grads=[0.0, 0.0])
    yield "at rest", case(2, grads=[0.0, 0.0], velocity=[0.0, 0.0])
    yield (
        "a gradient that cancels the velocity",
        case(1, grads=[-speed / 2], velocity=[speed], momentum=0.5),
    )
    yield "a learning rate of 0", case(lr=0.0)
    yield "a small learning rate", case(2, params=draw.vector(2, -0.01, 0.01), lr=0.0001)
    yield "large gradients", case(2, grads=draw.vector(2, -900, 900))
    yield (
        "whole numbers",
        case(3, params=draw.sample(range(-5, 6), 3), grads=[1, -2, 3], velocity=[0, 1, -1], lr=1),
    )
    yield "Nesterov", case(nesterov=True)
    yield "Nesterov on the first step", case(2, velocity=[0.0, 0.0], nesterov=True)
    yield "Nesterov with lower momentum", case(momentum=other(), nesterov=True)
    yield "Nesterov with no momentum", case(momentum=0.0, nesterov=True)
    yield "Nesterov without a gradient", case(2, grads=[0.0, 0.0], nesterov=True)
    yield "Nesterov turned off explicitly", case(momentum=other(), nesterov=False)
    yield "many parameters", case(draw.size(10, 14))
