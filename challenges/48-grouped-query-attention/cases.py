from judge.kit import Example, is_matrix

examples = [
    Example(
        "With a single key, a head just returns its value, which lays the grouping bare: heads 0 "
        "and 1 read the 10, and heads 2 and 3 read the 20.",
        q=[[[1.0]], [[2.0]], [[3.0]], [[4.0]]],
        k=[[[1.0]], [[1.0]]],
        v=[[[10.0]], [[20.0]]],
    ),
    Example(
        "Two heads share all their keys and values, yet disagree. One query favours the first key "
        "and the other the second.",
        q=[[[2.0, 0.0]], [[0.0, 2.0]]],
        k=[[[1.0, 0.0], [0.0, 1.0]]],
        v=[[[0.0], [10.0]]],
    ),
    Example(
        "With as many key heads as query heads, nothing is shared. These queries are 0, so each "
        "head returns the mean of its own values.",
        q=[[[0.0]], [[0.0]]],
        k=[[[1.0], [2.0]], [[3.0], [4.0]]],
        v=[[[1.0, 2.0], [3.0, 4.0]], [[10.0, 20.0], [30.0, 40.0]]],
    ),
]


def is_heads(heads):
    return type(heads) is list and all(
        is_matrix(head, len(heads[0]), len(heads[0][0]), -1000, 1000) for head in heads
    )


constraints = {
    "Each argument is a list of one or more heads: non-empty matrices that share a shape.": (
        lambda q, k, v: all(heads and is_heads(heads) for heads in (q, k, v))
    ),
    "`k` and `v` have the same number of heads, which divides the number in `q`.": (
        lambda q, k, v: len(k) == len(v) and len(q) % len(k) == 0
    ),
    "`k` and `v` have the same number of tokens, and a query is as long as a key.": (
        lambda q, k, v: len(k[0]) == len(v[0]) and len(q[0][0]) == len(k[0][0])
    ),
    "Every number is between −1,000 and 1,000.": (
        lambda q, k, v: all(abs(x) <= 1000 for head in q + k + v for row in head for x in row)
    ),
}


def cases(draw):
    def case(heads, groups, m=1, n=2, d=2, d_v=1, **given):
        drawn = dict(
            q=[draw.matrix(m, d, -2, 2) for _ in range(heads)],
            k=[draw.matrix(n, d, -2, 2) for _ in range(groups)],
            v=[draw.matrix(n, d_v) for _ in range(groups)],
        )
        return drawn | given

    def far(lead):
        q = [[[lead, draw.number(1, 2)]] for _ in range(4)]
        k = [[[50.0, draw.number(-2, 2)] for _ in range(2)] for _ in range(2)]
        return case(4, 2, q=q, k=k)

    yield "one head", case(1, 1, m=2, d_v=2)
    yield "two heads share one", case(2, 1)
    yield "multi-query: all heads share one", case(draw.size(3, 5), 1, n=3)
    yield "multi-head: nothing is shared", case(2, 2, m=2)
    yield "three groups of one", case(3, 3)
    yield "two groups of two", case(4, 2)
    yield "two groups of three", case(6, 2)
    yield "three groups of two", case(6, 3)
    yield "two groups of four", case(8, 2, d=1)
    yield "four groups of two", case(8, 4, d=1)
    yield "one key reveals the grouping", case(6, 2, n=1, d=1)
    yield "as many queries as keys", case(4, 2, m=2, d_v=2)
    yield "more queries than keys", case(2, 1, m=3)
    yield "one new token against many keys", case(4, 2, n=draw.size(4, 5))
    yield "values wider than keys", case(4, 2, d_v=3)
    yield "values narrower than keys", case(2, 1, d=draw.size(4, 6), d_v=2)
    yield "the same query in every head", case(4, 2, q=[draw.matrix(1, 2)] * 4)
    yield "groups differ only in their values", case(4, 2, k=[draw.matrix(2, 2, -1, 1)] * 2)
    yield "groups differ only in their keys", case(4, 2, v=[draw.matrix(2, 1)] * 2)
    yield "queries of zeros", case(4, 2, q=[[[0.0, 0.0]]] * 4)
    yield "scores that overflow exp", far(draw.number(30, 60))
    yield "scores that underflow exp", far(draw.number(-60, -30))
