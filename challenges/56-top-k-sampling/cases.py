import itertools
import math

from judge.kit import Example, is_integer, is_number, is_vector

examples = [
    Example(
        "Tokens 1 and 3 are kept, with probabilities of about 0.73 and 0.27. `u` is past 0.73, so "
        "the second of them is chosen.",
        logits=[1.0, 3.0, 0.0, 2.0],
        k=2,
        temperature=1.0,
        u=0.8,
    ),
    Example(
        "Halving the temperature stretches token 1's share to about 0.88, and the same `u` now "
        "falls inside it.",
        logits=[1.0, 3.0, 0.0, 2.0],
        k=2,
        temperature=0.5,
        u=0.8,
    ),
    Example(
        "Three tokens tie for two places, which go to ids 0 and 2. Token 0 brings the total to "
        "exactly 0.5, and that is not above `u`.",
        logits=[0.0, -1.0, 0.0, 0.0],
        k=2,
        temperature=1.0,
        u=0.5,
    ),
]

constraints = {
    "`logits` is a list of one or more numbers, each between −1,000,000 and 1,000,000.": (
        lambda logits: is_vector(logits)
    ),
    "`k` is a whole number from 1 to 1,000,000. It may exceed the number of tokens.": (
        lambda k: is_integer(k, 1)
    ),
    "`temperature` is 0, or from 0.001 to 1,000.": (
        lambda temperature: temperature == 0 or is_number(temperature, 0.001, 1000)
    ),
    "`u` is at least 0 and less than 1. Don't draw random numbers of your own.": (
        lambda u: is_number(u, 0, 1) and u < 1
    ),
}

ALMOST_ONE = math.nextafter(1, 0)


def edges(logits, k, temperature):
    kept = sorted(logits, reverse=True)[:k]
    weights = [math.exp((z - kept[0]) / temperature) for z in kept]
    total = math.fsum(weights)
    return [0.0, *itertools.accumulate(weight / total for weight in weights)]


def cases(draw):
    def some(n=None, centre=0, step=0.1):
        """Distinct logits, in no order."""
        ticks = draw.sample(range(-12, 13), n or draw.size(4, 7))
        return [round(centre + step * tick, 3) for tick in ticks]

    def given(logits, k, temperature, u):
        return dict(logits=logits, k=k, temperature=temperature, u=u)

    def case(logits, k, temperature, rank, along=0.5):
        """`u` falls that far along the piece of the token with this rank."""
        left, right = edges(logits, k, temperature)[rank : rank + 2]
        digits = 2 - math.floor(math.log10(right - left))
        return given(logits, k, temperature, round(left + along * (right - left), digits))

    yield "the likeliest token", case(some(), 3, 1.0, 0)
    yield "the second token", case(some(), 3, 1.0, 1)
    yield "the last kept token", case(some(), 3, 1.0, 2)
    yield "just before a boundary", case(some(), 3, 1.0, 1, 0.97)
    yield "just after a boundary", case(some(), 3, 1.0, 2, 0.03)
    yield "k is 1", given(some(), 1, 1.5, draw.number(0.8, 0.99))
    yield "k is the whole vocabulary", case(some(4), 4, 1.0, 3)
    yield "k exceeds the vocabulary", case(some(3), draw.randint(5, 50), 1.0, 2)
    yield "one token", given(some(1), 1, 0.7, draw.number(0.1, 0.9))
    yield "low temperature", case(some(), 3, draw.number(0.3, 0.6), 0, 0.97)
    yield "low temperature, unlikely token", case(some(), 3, draw.number(0.4, 0.6), 1, 0.03)
    yield "high temperature", case(some(step=0.4), 3, draw.number(2, 5), 1, 0.03)
    yield "high temperature, likeliest token", case(some(), 4, draw.number(2, 5), 0, 0.97)
    yield "temperature 0", given(some(), 3, 0.0, draw.number(0.9, 0.99))
    yield "temperature near 0", given(some(centre=9), 3, 0.001, draw.number(0.9, 0.99))
    yield "tiny temperature, close logits", case(some(step=0.001), 3, 0.005, 1)
    yield "all logits negative", case(some(centre=-6), 2, 1.0, 1, 0.1)
    yield "huge logits", case(some(centre=2000), 3, 1.0, 1)
    yield "hugely negative logits", case(some(centre=-2000), 3, 1.0, 1)
    yield "logits far apart", given([-900.0, *some(2, centre=900)], 3, 1.0, 0.3)
    yield "u is 0", given([-2.0, *some()], 3, 1.0, 0.0)
    yield "a longer vocabulary", case(some(draw.size(16, 24)), 10, 0.8, 6)

    top, low = draw.exact(1, 3), draw.exact(-2, 0.75)
    yield "tie for the last place", case([low, top, low, low], 2, 2.0, 1, 0.9)
    yield "tie for first place", case([low, top, top], 3, 1.0, 0)
    yield "tie at temperature 0", given([low, top, low, top], 3, 0.0, 0.9)
    yield "all logits equal", case([top] * 5, 4, 1.0, 2)
    yield "u exactly on a boundary", given([-top, 0.0, low - 1, 0.0], 2, 1.0, 0.5)

    short = some(5)
    while edges(short, 4, 1.0)[-1] > ALMOST_ONE:
        short = some(5)
    yield "u a hair below 1", given(short, 4, 1.0, ALMOST_ONE)
    # Ten tenths add up to less than 1.
    yield "the total falls short of 1", given([top] * 10 + [low], 10, 1.0, ALMOST_ONE)
