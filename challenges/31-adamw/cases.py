from judge.kit import Example, Tolerance, is_integer, is_number, is_vector

# Squared gradients and single steps are both small numbers.
tolerance = Tolerance(relative=1e-6, absolute=1e-12)

examples = [
    Example(
        "One gradient is 10,000 times the size of the other, yet on the first step both "
        "parameters move by almost exactly `lr`. Only the sign gets through.",
        params=[0.0, 0.0],
        grads=[100.0, -0.01],
        m=[0.0, 0.0],
        v=[0.0, 0.0],
        t=1,
        lr=0.1,
    ),
    Example(
        "With no gradient, only the decay acts. Each weight loses `lr * weight_decay` of itself, "
        "here 5%, and `m` and `v` know nothing of it.",
        params=[2.0, -10.0],
        grads=[0.0, 0.0],
        m=[0.0, 0.0],
        v=[0.0, 0.0],
        t=1,
        lr=0.1,
        weight_decay=0.5,
    ),
    Example(
        "Both gradients were 1 on the first step. The one that repeats earns a full step. The one "
        "that flips nearly cancels in `m`, and its parameter moves about a twentieth as far.",
        params=[0.0, 0.0],
        grads=[1.0, -1.0],
        m=[0.1, 0.1],
        v=[0.001, 0.001],
        t=2,
    ),
]

constraints = {
    "`params`, `grads` and `m` are equally long lists of one or more numbers between −1,000,000 "
    "and 1,000,000.": lambda params, grads, m: all(
        is_vector(a, len(params) or 1) for a in (params, grads, m)
    ),
    "`v` is as long as they are, with numbers from 0 to 1e12.": (
        lambda params, v: is_vector(v, len(params), 0, 1e12)
    ),
    "`t` is an integer from 1 to 1,000,000.": lambda t: is_integer(t, 1),
    "`lr` and `weight_decay` are from 0 to 10.": (
        lambda lr, weight_decay: is_number(lr, 0, 10) and is_number(weight_decay, 0, 10)
    ),
    "`beta1` and `beta2` are from 0 to 0.99999, and `eps` is from 1e-12 to 1.": (
        lambda beta1, beta2, eps: (
            is_number(beta1, 0, 0.99999)
            and is_number(beta2, 0, 0.99999)
            and is_number(eps, 1e-12, 1)
        )
    ),
}


def cases(draw):
    def case(n=None, **given):
        n = n or draw.size(2, 4)
        state = dict(m=draw.vector(n, -1, 1), v=draw.vector(n, 0.05, 2), t=draw.randint(2, 9))
        return dict(params=draw.vector(n), grads=draw.vector(n)) | state | given

    def first(n, **given):
        return case(n, m=[0.0] * n, v=[0.0] * n, t=1, **given)

    def rate():
        return draw.randint(5, 30) / 100

    yield "one parameter", case(1, lr=rate())
    yield "the first step, with every default", first(2)
    yield "the second step", case(t=2, lr=rate())
    yield "a later step, with every default", case(3, params=draw.vector(3, -0.01, 0.01))
    yield "only beta2 still needs correcting", case(t=draw.randint(200, 900), lr=rate())
    yield "very late in training", case(t=draw.randint(100_000, 900_000), lr=rate())
    yield "the default decay", case(2, params=draw.vector(2, 20, 90), lr=rate())
    yield "no decay", case(lr=rate(), weight_decay=0.0)
    yield "strong decay", case(lr=rate(), weight_decay=draw.number(0.5, 2))
    yield "decay alone", first(2, grads=[0.0, 0.0], lr=rate(), weight_decay=0.1)
    yield "no gradient, but some momentum", case(2, grads=[0.0, 0.0], lr=rate())
    yield "parameters at zero", case(2, params=[0.0, 0.0], lr=rate(), weight_decay=0.5)
    yield (
        "gradients of very different sizes",
        first(2, grads=[draw.number(100, 900), draw.number(-0.009, -0.001)], lr=rate()),
    )
    yield "gradients as small as eps", first(2, params=[0.0, 0.0], grads=draw.vector(2, 1e-8, 5e-8))
    yield "large eps", case(lr=rate(), eps=draw.number(0.1, 0.9))
    yield (
        "a language model's settings",
        case(2, params=draw.vector(2, -0.04, 0.04), lr=0.0003, beta2=0.95, weight_decay=0.1),
    )
    yield (
        "other betas",
        case(lr=rate(), beta1=draw.randint(3, 6) / 10, beta2=draw.randint(7, 9) / 10),
    )
    yield "beta1 of 0", case(lr=rate(), beta1=0.0)
    yield "both betas 0", case(2, grads=draw.vector(2, -3, -0.5), lr=rate(), beta1=0.0, beta2=0.0)
    yield "a learning rate of 0", case(lr=0.0, weight_decay=0.5)
    yield (
        "whole numbers",
        case(2, params=draw.sample(range(1, 6), 2), grads=[2, -3], m=[0, 0], v=[0, 0], t=1, lr=1),
    )
    yield "many parameters", case(draw.size(8, 12), lr=rate())
