from judge.kit import Example, is_distribution

examples = [
    Example(
        "The coin is fair, but you believe it lands heads 9 times in 10. The terms are −0.294 for "
        "heads and 0.805 for tails.",
        p=[0.5, 0.5],
        q=[0.9, 0.1],
    ),
    Example(
        "The same two distributions with their roles exchanged give a different number.",
        p=[0.9, 0.1],
        q=[0.5, 0.5],
    ),
    Example(
        "Outcomes that never happen drop out, the last one included. What remains is "
        "1 × ln(1 / 0.5), or ln 2.",
        p=[1.0, 0.0, 0.0],
        q=[0.5, 0.5, 0.0],
    ),
    Example(
        "`q` rules out something that happens once in a hundred times. Being close everywhere "
        "else can't make up for that.",
        p=[0.99, 0.01],
        q=[1.0, 0.0],
    ),
]

constraints = {
    "`p` is a list of one or more probabilities that add up to 1.": lambda p: is_distribution(p),
    "`q` is such a list too, as long as `p`.": lambda p, q: is_distribution(q, len(p)),
    "A probability is either 0 or at least 1e-300.": (
        lambda p, q: all(v == 0 or v >= 1e-300 for v in p + q)
    ),
}


def cases(draw):
    some = draw.distribution

    def pair(n):
        p = some(n)
        while (q := some(n)) == p:
            pass
        return dict(p=p, q=q)

    def tiny(low, high):
        return float(f"1e-{draw.randint(low, high)}")

    n = draw.size(3, 6)
    same, lopsided = some(n), draw.randint(2, 20) / 100
    nudge = draw.randint(1, 9) / 1000

    yield "two outcomes", pair(2)
    yield "several outcomes", pair(n)
    yield "many outcomes", pair(draw.size(12, 20))
    yield "a single outcome", dict(p=[1.0], q=[1.0])
    yield "identical distributions", dict(p=same, q=[*same])
    yield (
        "nearly identical distributions",
        dict(p=[0.5, 0.5], q=[round(0.5 + s * nudge, 3) for s in (1, -1)]),
    )
    yield (
        "the same probabilities in another order",
        dict(p=[lopsided, round(1 - lopsided, 2)], q=[round(1 - lopsided, 2), lopsided]),
    )
    yield "uniform p", dict(p=[0.25] * 4, q=some(4))
    yield "uniform q", dict(p=some(4), q=[0.25] * 4)
    yield "p is certain", dict(p=[0.0, 1.0, 0.0], q=some(3))
    yield "whole numbers in p", dict(p=[1, 0], q=some(2))
    yield "p starts with a zero", dict(p=[0.0, *some(n)], q=some(n + 1))
    yield "p ends with a zero", dict(p=[*some(2), 0.0], q=some(3))
    yield "both are zero at one outcome", dict(p=[0.0, *some(2)], q=[0.0, *some(2)])
    yield "q rules out the first outcome", dict(p=some(3), q=[0.0, *some(2)])
    yield "q rules out the last outcome", dict(p=some(n), q=[*some(n - 1), 0.0])
    yield "a shared zero, then a zero in q alone", dict(p=[0.0, *some(2)], q=[0.0, 1.0, 0.0])
    yield "no outcome in common", dict(p=[*some(2), 0.0], q=[0.0, 0.0, 1.0])
    yield "a tiny probability in q", dict(p=some(2), q=[tiny(17, 30), 1.0])
    yield "an extremely tiny probability in q", dict(p=some(2), q=[1.0, tiny(200, 290)])
    yield "a tiny probability in p", dict(p=[tiny(17, 30), 1.0], q=some(2))
    yield "q rules out a very rare outcome", dict(p=[tiny(17, 30), 1.0], q=[0.0, 1.0])
