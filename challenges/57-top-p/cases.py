from itertools import accumulate, pairwise

from judge.kit import Example, is_distribution, is_number

examples = [
    Example(
        "0.5 isn't enough, so 0.3 joins it. Both are divided by the 0.8 that was kept, and stay "
        "where they were in the list.",
        probs=[0.15, 0.5, 0.05, 0.3],
        p=0.7,
    ),
    Example(
        "The same `p` with a confident model. The favourite covers it alone, so sampling from the "
        "result is no gamble.",
        probs=[0.04, 0.9, 0.06],
        p=0.7,
    ),
    Example(
        "Token 0 wins the tie for second place and brings the total to exactly 0.75. That is "
        "enough, so token 2 is out.",
        probs=[0.25, 0.5, 0.25],
        p=0.75,
    ),
]

constraints = {
    "`probs` is a list of one or more probabilities that add up to 1. Some may be 0.": (
        lambda probs: is_distribution(probs)
    ),
    "`p` is a number from 0 to 1.": lambda p: is_number(p, 0, 1),
}


def cases(draw):
    def some(n=None):
        """Distinct probabilities, in no order."""
        n = n or draw.size(4, 6)
        while len(set(probs := draw.distribution(n))) < n:
            pass
        return probs

    def binary(n):
        """Sixty-fourths, which add up exactly."""
        cuts = [0, *sorted(draw.sample(range(1, 64), n - 1)), 64]
        return [(b - a) / 64 for a, b in pairwise(cuts)]

    def shuffled(probs):
        return draw.sample(probs, len(probs))

    def keeping(probs, count, along=0.5):
        """`p` lies that far through the share of the last token kept."""
        low, high = [0, *accumulate(sorted(probs, reverse=True))][count - 1 : count + 1]
        return dict(probs=probs, p=round(low + along * (high - low), 6))

    yield "two tokens survive", keeping(some(), 2)
    yield "three tokens survive", keeping(some(), 3)
    yield "the favourite is enough", keeping(some(), 1)
    yield "all but one survive", keeping(some(5), 4)
    yield "every token is needed", keeping(some(3), 3)
    yield "already in ranked order", keeping(sorted(some(), reverse=True), 2)
    yield "likeliest token last", keeping(sorted(some()), 2)
    yield "p just under a total", keeping(some(), 2, 0.999)
    yield "p just over a total", keeping(some(), 3, 0.001)
    yield "p met exactly", keeping(binary(4), 2, 1)
    yield "p met exactly by the favourite", keeping(binary(3), 1, 1)
    yield "p is 0", dict(probs=sorted(some()), p=0.0)
    yield "p is 1", dict(probs=some(), p=1.0)
    yield "one token", dict(probs=[1.0], p=draw.number(0.1, 0.9))
    yield "two tokens", keeping(sorted(some(2)), 1)
    yield "zeros among the probabilities", keeping([0.0, *shuffled([0.0, *some(3)])], 2)
    yield "zeros when p is 1", dict(probs=shuffled([0.0, *some(3)]), p=1.0)
    yield "one certain token", dict(probs=[0.0, 0.0, 1.0], p=draw.number(0.1, 0.9))
    share = draw.randint(9, 15) / 64
    yield "tie at the cut", keeping(shuffled([share] * 3 + [1 - 3 * share]), 2)
    share = draw.randint(22, 31) / 64
    yield "tie for first place", keeping([1 - 2 * share, share, share], 1)
    yield "tie inside the nucleus", keeping([share, 1 - 2 * share, share], 2)
    yield "uniform distribution", keeping([0.125] * 8, draw.randint(2, 7), draw.number(0.2, 0.8))
    yield "a long tail", keeping(draw.distribution(draw.size(21, 30)), 12)
    tail = draw.randint(1, 9) / 100_000
    yield "a tiny probability survives", keeping([tail, 0.7, round(0.3 - tail, 5)], 3)

    def total(probs):
        return list(accumulate(sorted(probs, reverse=True)))[-1]

    short = some(5)
    while total(short) >= 1:
        short = some(5)
    yield "the total falls short of 1", dict(probs=short, p=1.0)
