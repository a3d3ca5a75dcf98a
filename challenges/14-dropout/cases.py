from judge.kit import Example, is_number, is_vector

examples = [
    Example(
        "The draws 0.1 and 0.3 are below `p`, so their elements go. Half survive on average, and "
        "the survivors are doubled to make up for it.",
        x=[1.0, 2.0, 3.0, 4.0],
        p=0.5,
        u=[0.9, 0.1, 0.6, 0.3],
    ),
    Example(
        "A draw equal to `p` survives. Nothing happens to be dropped this time, and everything is "
        "still divided by 0.75.",
        x=[3.0, -6.0],
        p=0.25,
        u=[0.25, 0.8],
    ),
    Example(
        "The first example again, at inference: no dropping and no scaling.",
        x=[1.0, 2.0, 3.0, 4.0],
        p=0.5,
        u=[0.9, 0.1, 0.6, 0.3],
        training=False,
    ),
]

constraints = {
    "`x` is a list of one or more numbers, each between −1,000,000 and 1,000,000.": (
        lambda x: is_vector(x)
    ),
    "`p` is from 0 to 1, both included.": lambda p: is_number(p, 0, 1),
    "`u` is as long as `x`. Each draw is at least 0 and less than 1.": (
        lambda x, u: is_vector(u, len(x), 0, 1) and max(u) < 1
    ),
    "`training` is `True`, which is the default, or `False`.": (
        lambda training: type(training) is bool
    ),
}


def cases(draw):
    def case(p, u, **given):
        x = [draw.choice((-1, 1)) * draw.number(0.5, 5) for _ in u]
        return dict(x=x, p=p, u=u) | given

    def draws(p, dropped, kept):
        u = [draw.number(0, p - 0.01) for _ in range(dropped)]
        u += [draw.number(p + 0.01, 0.999) for _ in range(kept)]
        return draw.sample(u, len(u))

    v = draw.exact(1, 9)
    yield "p of one half", case(0.5, draws(0.5, 2, 2))
    yield "light dropout", case(0.1, draws(0.1, 1, draw.size(2, 5)))
    yield "heavy dropout", case(0.8, draws(0.8, draw.size(2, 5), 1))
    yield "p close to 1", case(0.98, draws(0.98, 1, 1))
    yield "p very close to 1", case(0.9999, [draw.number(0, 0.99), 0.99995])
    yield "nothing happens to be dropped", case(0.4, draws(0.4, 0, 3))
    yield "everything happens to be dropped", case(0.3, draws(0.3, 3, 0))
    yield "one element, kept", case(0.2, draws(0.2, 0, 1))
    yield "one element, dropped", case(0.7, draws(0.7, 1, 0))
    yield "a draw equal to p", case(0.25, [0.25, *draws(0.25, 1, 1)])
    yield "draws on either side of p", case(0.75, [0.75 - 1 / 1024, 0.75 + 1 / 1024])
    yield "p of 0", case(0.0, draw.vector(3, 0.01, 0.99))
    yield "p of 0 and a draw of 0", case(0.0, [0.0, draw.number(0.01, 0.99)])
    yield "p of 1", case(1.0, draw.vector(3, 0, 0.99))
    yield "a draw of 0", case(0.1, [*draws(0.1, 0, 1), 0.0])
    yield "equal values with different draws", case(0.6, draws(0.6, 2, 2), x=[v] * 4)
    yield "zeros in the input", case(0.2, draws(0.2, 1, 3), x=[0.0, v, 0.0, -v])
    yield "whole numbers", case(0.3, draws(0.3, 1, 3), x=draw.sample(range(1, 10), 4))
    yield "training asked for by name", case(0.35, draws(0.35, 1, 2), training=True)
    yield "inference", case(0.3, draws(0.3, 2, 1), training=False)
    yield "inference with p of 1", case(1.0, draw.vector(2, 0, 0.99), training=False)
    yield "a longer vector", case(0.4, draws(0.4, draw.size(4, 8), draw.size(8, 12)))
