from judge.kit import Example, is_integer

examples = [
    Example("With one try, the answer is just the share of correct samples.", n=10, c=3, k=1),
    Example(
        "Five samples make 10 pairs, and 3 of those are made of wrong samples alone. The shortcut "
        "1 − (3/5)² would give 0.64.",
        n=5,
        c=2,
        k=2,
    ),
    Example("Only two samples are wrong, so any three must include a correct one.", n=6, c=4, k=3),
]

constraints = {
    "`n` is a whole number from 1 to 5,000.": lambda n: is_integer(n, 1, 5000),
    "`c` is a whole number from 0 to `n`.": lambda n, c: is_integer(c, 0, n),
    "`k` is a whole number from 1 to `n`.": lambda n, k: is_integer(k, 1, n),
}


def cases(draw):
    def case(n, c, k):
        return dict(n=n, c=c, k=k)

    def size():
        return draw.randint(9, 40)

    def few():
        return draw.randint(2, 4)

    yield "one try", case(size(), few(), 1)
    yield "two tries", case(size(), few(), 2)
    yield "more tries than correct samples", case(size(), 2, draw.randint(3, 6))
    yield "more correct samples than tries", case(size(), draw.randint(4, 6), 3)
    yield "one correct sample", case(size(), 1, few())
    yield "none correct", case(size(), 0, few())
    yield "all correct", case(n := size(), n, few())
    yield "one wrong sample, one try", case(n := size(), n - 1, 1)
    yield "exactly k wrong samples", case(n := draw.randint(5, 12), n - (k := few()), k)
    yield "one fewer than k wrong samples", case(n := size(), n - (k := few()) + 1, k)
    yield "far fewer than k wrong samples", case(n := size(), n - 2, 7)
    yield "every sample used", case(n := size(), 1, n)
    yield "every sample used, none correct", case(n := size(), 0, n)
    yield "all but one sample used", case(n := size(), 1, n - 1)
    yield "a single correct sample is all there is", case(1, 1, 1)
    yield "a single wrong sample is all there is", case(1, 0, 1)
    yield "pass@10 from 200 samples", case(200, draw.randint(5, 60), 10)
    yield "pass@100 from 200 samples", case(200, draw.randint(2, 9), 100)
    yield "factorials too large for floats", case(draw.randint(300, 600), few(), 50)
    yield "binomials too large for floats", case(draw.randint(1500, 2000), few(), 600)
    yield "a rare success", case(draw.randint(4000, 5000), 1, few())
    yield "many samples, many correct", case(draw.randint(3000, 5000), 1200, few())
