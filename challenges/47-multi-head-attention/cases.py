from judge.kit import Example, is_integer, is_matrix


def identity(d):
    return [[float(i == j) for j in range(d)] for i in range(d)]


EYE = identity(2)

examples = [
    Example(
        "With one head and identity weights, this is plain attention of `x` on itself. Each token "
        "gives about 0.67 of its weight to itself.",
        x=[[1.0, 0.0], [0.0, 1.0]],
        w_q=EYE,
        w_k=EYE,
        w_v=EYE,
        w_o=EYE,
        heads=1,
    ),
    Example(
        "The same input with two heads of size 1. The first token gives itself 0.73 in head 0, "
        "but its query in head 1 is 0, so there it splits its weight evenly.",
        x=[[1.0, 0.0], [0.0, 1.0]],
        w_q=EYE,
        w_k=EYE,
        w_v=EYE,
        w_o=EYE,
        heads=2,
    ),
    Example(
        "`w_q` is zero, so each token averages the values that it may see: `[2, 4]` for the first "
        "and `[4, 2]` for the second. The rows of `w_o` then give the sum of the two heads, and "
        "ten times head 1.",
        x=[[2.0, 4.0], [6.0, 0.0]],
        w_q=[[0.0, 0.0], [0.0, 0.0]],
        w_k=EYE,
        w_v=EYE,
        w_o=[[1.0, 1.0], [0.0, 10.0]],
        heads=2,
        causal=True,
    ),
]

constraints = {
    "`x` is a non-empty n × d matrix of numbers between −100 and 100.": (
        lambda x: is_matrix(x, None, None, -100, 100)
    ),
    "`w_q`, `w_k`, `w_v` and `w_o` are d × d matrices of such numbers.": (
        lambda x, w_q, w_k, w_v, w_o: all(
            is_matrix(w, len(x[0]), len(x[0]), -100, 100) for w in (w_q, w_k, w_v, w_o)
        )
    ),
    "`heads` is a positive whole number that divides d.": (
        lambda x, heads: is_integer(heads, 1) and len(x[0]) % heads == 0
    ),
    "`causal` is `True` or `False`, and defaults to `False`.": lambda causal: type(causal) is bool,
}


def cases(draw):
    def case(n, d, heads, **given):
        weights = {name: draw.matrix(d, d, -1, 1) for name in ("w_q", "w_k", "w_v", "w_o")}
        return dict(x=draw.matrix(n, d, -2, 2), **weights, heads=heads) | given

    yield "one token with one feature", case(1, 1, 1)
    yield "one token", case(1, 2, 2)
    yield "one feature", case(3, 1, 1)
    yield "one head", case(3, 2, 1)
    yield "one head, causal", case(3, 2, 1, causal=True)
    yield "two heads of size one", case(3, 2, 2)
    yield "two heads of size one, causal", case(3, 2, 2, causal=True)
    yield "three heads of size one", case(2, 3, 3)
    yield "two heads of size two", case(3, 4, 2)
    yield "two heads of size two, causal", case(3, 4, 2, causal=True)
    yield "two heads of size three", case(2, 6, 2)
    yield "three heads of size two", case(2, 6, 3, causal=True)
    yield "as many tokens as features", case(2, 2, 2)
    yield "causal given as False", case(2, 2, 1, causal=False)
    yield "a longer text", case(draw.size(5, 7), 2, 2, causal=True)
    yield "identity projections", case(2, 4, 2, w_q=identity(4), w_k=identity(4), w_v=identity(4))
    yield "identity output shows the joined heads", case(2, 4, 2, w_o=identity(4))
    yield "queries of zeros", case(3, 2, 2, w_q=[[0.0, 0.0]] * 2)
    yield "a repeated token", case(3, 2, 2, x=[draw.vector(2)] * 2 + [draw.vector(2)])
    yield "a token of zeros", case(2, 2, 1, x=[[0.0, 0.0], draw.vector(2)], causal=True)
    x = [[50.0, draw.number(-2, 2)] for _ in range(3)]
    yield "scores that overflow exp", case(3, 2, 1, x=x, w_q=EYE, w_k=EYE)
    yield "whole numbers", case(2, 2, 2, x=[draw.sample(range(-3, 4), 2) for _ in range(2)])
