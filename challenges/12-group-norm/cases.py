from judge.kit import Example, is_integer, is_matrix, is_number, is_vector

examples = [
    Example(
        "The first two channels share a mean of 4 and a variance of 5. The last two are ten times "
        "as large, and have statistics of their own, so both groups come out almost alike.",
        x=[[1.0, 3.0], [5.0, 7.0], [10.0, 30.0], [50.0, 70.0]],
        groups=2,
        gamma=[1.0, 1.0, 1.0, 1.0],
        beta=[0.0, 0.0, 0.0, 0.0],
    ),
    Example(
        "With a group to itself, each channel becomes about −1 and 1. That the second was higher "
        "than the first is lost.",
        x=[[1.0, 3.0], [5.0, 7.0]],
        groups=2,
        gamma=[1.0, 1.0],
        beta=[0.0, 0.0],
    ),
    Example(
        "Neither channel varies, but their group does: they normalize to about −1 and 1. Then each "
        "gets its own scale and shift.",
        x=[[0.0, 0.0, 0.0], [4.0, 4.0, 4.0]],
        groups=1,
        gamma=[2.0, 3.0],
        beta=[0.0, 10.0],
    ),
]

constraints = {
    "`x` is a matrix of numbers between −1,000,000 and 1,000,000.": lambda x: is_matrix(x),
    "`groups` is a positive integer that divides the number of rows of `x`.": (
        lambda x, groups: is_integer(groups, 1) and len(x) % groups == 0
    ),
    "`gamma` and `beta` have one number in the same range for each row of `x`.": (
        lambda x, gamma, beta: is_vector(gamma, len(x)) and is_vector(beta, len(x))
    ),
    "`eps` is from 1e-12 to 100, and defaults to 1e-5.": lambda eps: is_number(eps, 1e-12, 100),
}


def cases(draw):
    def case(x, groups, **given):
        gamma, beta = draw.vector(len(x), 0.5, 2.5), draw.vector(len(x), -2, 2)
        return dict(x=x, groups=groups, gamma=gamma, beta=beta) | given

    def maps(channels, low=-3, high=3):
        return draw.matrix(channels, draw.size(2, 4), low, high)

    v = draw.exact(1, 9)
    yield "two groups of two", case(maps(4), 2)
    yield "two groups of three", case(maps(6), 2)
    yield "three groups of two", case(maps(6), 3)
    yield "one group", case(maps(3), 1)
    yield "a group for each channel", case(maps(3), 3)
    yield "one channel", case(maps(1), 1)
    yield "one position", case(draw.matrix(6, 1), 2)
    yield "one value in each group", case(draw.matrix(2, 1), 2)
    yield "as many positions as channels", case(draw.matrix(4, 4), 2)
    yield "more positions than channels", case(draw.matrix(2, draw.size(5, 8)), 1)
    yield "no scale or shift", case(maps(4), 2, gamma=[1.0] * 4, beta=[0.0] * 4)
    yield "negative and zero gamma", case(maps(2), 1, gamma=[-v, 0.0])
    yield "a constant group", case([[v, v], [v, v], *draw.matrix(2, 2)], 2)
    yield "constant channels that differ", case([[v] * 3, [draw.exact(-3, 0)] * 3], 1)
    yield "the same channel in two groups", case([[v, 0.0], *draw.matrix(2, 2), [v, 0.0]], 2)
    yield "groups on different scales", case(draw.matrix(2, 2, -900, 900) + draw.matrix(2, 2), 2)
    yield "far from zero", case([draw.sample(range(100, 109), 3) for _ in range(2)], 1)
    yield "spread close to eps", case(maps(4, -0.005, 0.005), 2)
    yield "large eps", case(maps(4), 2, eps=draw.number(0.5, 2))
    yield "tiny eps", case(maps(2, -0.005, 0.005), 1, eps=1e-12)
    yield "four groups of three", case(draw.matrix(12, 2), 4)
