from judge.kit import Example, is_integer, is_matrix

examples = [
    Example(
        "The queries are 0, so each step returns the mean of the cached values. There is room for "
        "all three tokens.",
        capacity=4,
        q=[[0.0], [0.0], [0.0]],
        k=[[1.0], [2.0], [3.0]],
        v=[[2.0], [4.0], [12.0]],
    ),
    Example(
        "With room for two, the third token pushes out the first before it attends. It averages 4 "
        "and 12.",
        capacity=2,
        q=[[0.0], [0.0], [0.0]],
        k=[[1.0], [2.0], [3.0]],
        v=[[2.0], [4.0], [12.0]],
    ),
    Example(
        "Every query is looking for the first key. The second step still finds it and returns its "
        "value. By the third it is gone, and the two keys that remain tie.",
        capacity=2,
        q=[[60.0, 0.0], [60.0, 0.0], [60.0, 0.0]],
        k=[[1.0, 0.0], [0.0, 1.0], [0.0, 2.0]],
        v=[[9.0, 9.0], [1.0, 0.0], [0.0, 1.0]],
    ),
]

constraints = {
    "`capacity` is a whole number from 1 to 10,000.": (
        lambda capacity: is_integer(capacity, 1, 10_000)
    ),
    "`q`, `k` and `v` have one row for each step, of numbers between −1,000 and 1,000.": (
        lambda q, k, v: all(q and is_matrix(m, len(q), None, -1000, 1000) for m in (q, k, v))
    ),
    "Every query and key has the same length d, and every value the same length.": (
        lambda q, k: len(q[0]) == len(k[0])
    ),
}


def cases(draw):
    def case(capacity, steps, d=2, d_v=2, **given):
        q, k = draw.matrix(steps, d, -1.5, 1.5), draw.matrix(steps, d, -1.5, 1.5)
        return dict(capacity=capacity, q=q, k=k, v=draw.matrix(steps, d_v)) | given

    def extreme(capacity, *leads):
        q = [[40.0, draw.number(1, 2)] for _ in leads]
        return case(capacity, len(leads), q=q, k=[[lead, draw.number(-2, 2)] for lead in leads])

    n = draw.size(3, 4)
    yield "one step", case(3, 1)
    yield "two steps", case(4, 2)
    yield "never fills", case(n + 2, n)
    yield "far more room than tokens", case(draw.randint(100, 900), 3)
    yield "fills exactly", case(n, n)
    yield "the first eviction", case(n, n + 1)
    yield "capacity of one", case(1, 3)
    yield "capacity of two", case(2, 4)
    yield "every slot is replaced", case(3, 6, 1, 1)
    yield "every slot is replaced twice", case(3, 10, 1, 1)
    yield "a long run", case(draw.randint(4, 6), draw.size(12, 16), 1, 1)
    yield "values wider than keys", case(2, 3, 2, 4)
    yield "values narrower than keys", case(2, 3, 4, 1)
    yield "queries of zeros give a moving mean", case(3, 5, q=[[0.0, 0.0]] * 5)
    yield "the same key twice is two tokens", case(3, 4, k=[[draw.exact(), draw.exact()]] * 4)
    yield "the same query at every step", case(2, 4, q=[draw.vector(2)] * 4)
    first, second = draw.matrix(2, 2, -1.5, 1.5)
    repeats = [first, second, first, first]
    yield "a whole token repeats", dict(capacity=3, q=repeats, k=repeats, v=repeats)
    yield "a key of zeros still counts", case(3, 3, k=[[0.0, 0.0], *draw.matrix(2, 2, -1, 1)])
    yield "the best key is evicted", extreme(2, 80.0, 0.0, 0.0, 0.0)
    yield "scores that overflow exp", extreme(2, 60.0, 60.0, 60.0)
    yield "scores that underflow exp", extreme(3, -60.0, -60.0, -60.0)
    yield "whole numbers", case(2, 3, v=[draw.sample(range(-9, 10), 2) for _ in range(3)])
