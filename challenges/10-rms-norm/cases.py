from judge.kit import Example, is_number, is_vector

examples = [
    Example(
        "The squares 1 and 49 have a mean of 25, so both elements are divided by about 5. They "
        "keep their signs and their ratio.",
        x=[1.0, -7.0],
        gamma=[1.0, 1.0],
    ),
    Example(
        "Layer normalization would flatten a constant vector to zeros. Here each element becomes "
        "almost exactly 1, so what you see is `gamma`.",
        x=[4.0, 4.0, 4.0],
        gamma=[1.0, 2.0, 0.5],
    ),
    Example(
        "The mean square is 1e-6, as small as `eps`. The two are added, so the result is "
        "$\\pm 1/\\sqrt{2}$ instead of ±1: faint vectors are not blown up to full size.",
        x=[0.001, -0.001],
        gamma=[1.0, 1.0],
    ),
]

constraints = {
    "`x` and `gamma` are equally long lists of one or more numbers, each between −1,000,000 and "
    "1,000,000.": lambda x, gamma: is_vector(x) and is_vector(gamma, len(x)),
    "`eps` is from 1e-12 to 100, and defaults to 1e-6.": lambda eps: is_number(eps, 1e-12, 100),
}


def cases(draw):
    def case(x, **given):
        return dict(x=x, gamma=draw.vector(len(x), 0.5, 2.5)) | given

    def some(low=-3, high=3):
        return draw.vector(draw.size(2, 6), low, high)

    v = draw.exact(1, 9)
    yield "gamma all ones", case(draw.vector(3), gamma=[1.0] * 3)
    yield "a different gamma for each element", case(some())
    yield "one element", case([draw.number(-9, -1)])
    yield "constant input", case([v] * 3)
    yield "all zeros", case([0.0] * 3)
    yield "a mean of zero", case([v, -v])
    yield "a mean far from zero", case(some(100, 105))
    yield "all negative", case(some(-9, -1))
    yield "mostly zeros", case([0.0, 0.0, v, 0.0])
    yield "whole numbers", case(draw.sample(range(-9, 10), 4))
    yield "one outlier", case([*some(-1, 1), draw.number(50, 90)])
    yield "large values", case(some(-90_000, 90_000))
    yield "values below one", case(some(0.05, 0.5))
    yield "mean square close to eps", case(some(0.0005, 0.002))
    yield "mean square far below eps", case(some(-0.00005, 0.00005))
    yield "eps of 1e-5", case(some(-0.01, 0.01), eps=1e-5)
    yield "large eps", case(some(), eps=draw.number(1.5, 4))
    yield "tiny eps", case(some(-0.002, 0.002), eps=1e-12)
    yield "negative gamma", case(draw.vector(3), gamma=draw.vector(3, -2.5, -0.5))
    yield "zero in gamma", case(draw.vector(3, 1, 5), gamma=[v, 0.0, draw.number(1, 2)])
    yield "a longer vector", case(draw.vector(draw.size(16, 24)))
