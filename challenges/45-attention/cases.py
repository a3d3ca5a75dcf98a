from judge.kit import Example, is_matrix

examples = [
    Example(
        "The query lines up with the first key, so the scores are $1/\\sqrt{2}$ and 0. Because `v` "
        "is the identity, the output shows the weights themselves: about 0.67 and 0.33.",
        q=[[1.0, 0.0]],
        k=[[1.0, 0.0], [0.0, 1.0]],
        v=[[1.0, 0.0], [0.0, 1.0]],
    ),
    Example(
        "A query of zeros scores 0 against every key. With no preference, it gets the plain mean "
        "of the values.",
        q=[[0.0, 0.0]],
        k=[[1.0, 2.0], [3.0, -1.0], [0.0, 5.0]],
        v=[[1.0], [2.0], [6.0]],
    ),
    Example(
        "Long queries make the softmax sharp, and attention becomes an ordinary look-up. The first "
        "query fetches the second value, and the second query the first.",
        q=[[0.0, 50.0], [50.0, 0.0]],
        k=[[1.0, 0.0], [0.0, 1.0]],
        v=[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]],
    ),
]

constraints = {
    "`q`, `k` and `v` are non-empty matrices of numbers between −1,000 and 1,000.": (
        lambda q, k, v: all(is_matrix(m, None, None, -1000, 1000) for m in (q, k, v))
    ),
    "The rows of `q` and `k` are equally long.": lambda q, k: len(q[0]) == len(k[0]),
    "`v` has one row for each row of `k`.": lambda k, v: len(k) == len(v),
}


def cases(draw):
    def case(m, n, d, d_v, **given):
        q, k = draw.matrix(m, d, -2, 2), draw.matrix(n, d, -2, 2)
        return dict(q=q, k=k, v=draw.matrix(n, d_v)) | given

    def offset(*leads):
        # Keys that share a large first entry get scores that are huge, yet close together.
        q = [[lead, draw.number(1, 2)] for lead in leads]
        return case(len(q), 3, 2, 2, q=q, k=[[50.0, draw.number(-2, 2)] for _ in range(3)])

    yield "one query, two keys", case(1, 2, 2, 2)
    yield "one query against many keys", case(1, draw.size(5, 8), 3, 3)
    yield "one key", case(2, 1, 2, 3)
    yield "one number each", case(1, 1, 1, 1)
    yield "one feature", case(2, 3, 1, 1)
    yield "everything square", case(3, 3, 3, 3)
    yield "as many queries as keys", case(2, 2, 3, 3)
    yield "more queries than keys", case(draw.size(3, 5), 2, 2, 2)
    yield "fewer queries than keys", case(2, draw.size(3, 5), 2, 2)
    yield "values wider than keys", case(2, 3, 2, draw.size(4, 5))
    yield "values narrower than keys", case(2, 3, draw.size(4, 5), 1)
    x = draw.matrix(3, 2, -1.5, 1.5)
    yield "tokens attend to themselves", dict(q=x, k=x, v=x)
    yield "identity values reveal the weights", case(2, 2, 3, 2, v=[[1.0, 0.0], [0.0, 1.0]])
    yield "a query of zeros", case(2, 3, 2, 2, q=[[0.0, 0.0], draw.vector(2)])
    yield "identical keys", case(2, 3, 2, 2, k=[[draw.exact(), draw.exact()]] * 3)
    yield "a repeated key", case(1, 3, 2, 2, k=[draw.vector(2, -1, 1)] * 2 + [draw.vector(2)])
    q, k = draw.matrix(2, 2, 0.5, 2), draw.matrix(3, 2, -2, -0.5)
    yield "every score negative", case(2, 3, 2, 2, q=q, k=k)
    yield "one key takes all the weight", case(1, 3, 1, 2, q=[[30.0]], k=[[-1.0], [4.0], [2.0]])
    yield "scores that overflow exp", offset(draw.number(30, 60))
    yield "scores that underflow exp", offset(draw.number(-60, -30))
    yield "queries on very different scales", offset(draw.number(30, 60), draw.number(-60, -30))
    q, k, v = ([draw.sample(range(-2, 4), 2) for _ in range(n)] for n in (2, 3, 3))
    yield "whole numbers", dict(q=q, k=k, v=v)
    yield "wide keys", case(1, 3, draw.size(8, 12), 2)
