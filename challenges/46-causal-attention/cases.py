from judge.kit import Example, is_integer, is_matrix

examples = [
    Example(
        "Every score is 0, so each token averages what it can see. That makes a running mean, and "
        "the first token gets its own value back.",
        q=[[0.0], [0.0], [0.0]],
        k=[[1.0], [2.0], [3.0]],
        v=[[3.0], [9.0], [30.0]],
    ),
    Example(
        "A window of 2 is the token itself and one more. The last token no longer sees the 3, and "
        "averages 9 and 30.",
        q=[[0.0], [0.0], [0.0]],
        k=[[1.0], [2.0], [3.0]],
        v=[[3.0], [9.0], [30.0]],
        window=2,
    ),
    Example(
        "Two queries against three keys stand at positions 1 and 2, so they get the last two rows "
        "of the first example.",
        q=[[0.0], [0.0]],
        k=[[1.0], [2.0], [3.0]],
        v=[[3.0], [9.0], [30.0]],
    ),
    Example(
        "Both queries strongly prefer the second key, but only the second query is allowed to see "
        "it.",
        q=[[1.0, 0.0], [1.0, 0.0]],
        k=[[0.0, 1.0], [90.0, 0.0]],
        v=[[1.0, 2.0], [7.0, 8.0]],
    ),
]

constraints = {
    "`q`, `k` and `v` are non-empty matrices of numbers between −1,000 and 1,000.": (
        lambda q, k, v: all(is_matrix(m, None, None, -1000, 1000) for m in (q, k, v))
    ),
    "A query is as long as a key.": lambda q, k: len(q[0]) == len(k[0]),
    "`k` and `v` have the same number of rows, and `q` has no more than that.": (
        lambda q, k, v: len(q) <= len(k) == len(v)
    ),
    "`window` is `None`, the default, or a whole number from 1 to 1,000,000.": (
        lambda window: window is None or is_integer(window, 1)
    ),
}


def cases(draw):
    def case(m, n, d=2, d_v=2, **given):
        q, k = draw.matrix(m, d, -1.5, 1.5), draw.matrix(n, d, -1.5, 1.5)
        return dict(q=q, k=k, v=draw.matrix(n, d_v)) | given

    def extreme(*leads, **given):
        # The first entries set each score's size, and the second ones keep them apart.
        q = [[40.0, draw.number(1, 2)] for _ in leads]
        k = [[lead, draw.number(-2, 2)] for lead in leads]
        return case(len(q), len(k), q=q, k=k, **given)

    n = draw.size(4, 6)
    yield "one token", case(1, 1)
    yield "two tokens", case(2, 2)
    yield "a whole text", case(n, n)
    yield "one feature", case(3, 3, 1, 1)
    yield "values wider than keys", case(3, 3, 2, 4)
    yield "values narrower than keys", case(3, 3, 4, 1)
    yield "queries of zeros give a running mean", case(3, 3, q=[[0.0, 0.0]] * 3)
    yield "one new token sees everything", case(1, n)
    yield "two new tokens", case(2, n)
    yield "all but the first token are new", case(3, 4)
    yield "window of one", case(3, 3, window=1)
    yield "window of two", case(4, 4, window=2)
    yield "window of three", case(5, 5, window=3)
    yield "window one short of the text", case(n, n, window=n - 1)
    yield "window as long as the text", case(3, 3, window=3)
    yield "window longer than the text", case(3, 3, window=draw.randint(4, 9))
    yield "window of None", case(3, 3, window=None)
    yield "one new token with a window", case(1, n, window=2)
    yield "several new tokens with a window", case(3, 5, window=draw.randint(2, 3))
    yield "a future key with a huge score", extreme(0.0, 0.0, 80.0)
    yield "a huge score just outside the window", extreme(80.0, 0.0, 0.0, window=2)
    yield "visible scores that overflow exp", extreme(60.0, 60.0, 60.0)
    yield "visible scores far below zero", extreme(-600.0, -600.0, -600.0)
    yield (
        "visible scores below minus a million",
        case(2, 2, q=[[1000.0] * 4] * 2, k=draw.matrix(2, 4, -1000, -900)),
    )
    yield "a longer text with a window", case(9, 9, 1, 1, window=draw.randint(4, 6))
