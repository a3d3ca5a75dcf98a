from itertools import accumulate

from judge.kit import Example, is_distribution, is_integer, is_vector

examples = [
    Example(
        "The first guess has a ratio above 1. The second has 0.3 / 0.6 = 0.5, and 0.4 is under "
        "that. Both stand, and 0.75 draws the bonus token 2 from the last row.",
        tokens=[0, 1],
        draft_probs=[[0.5, 0.3, 0.2], [0.2, 0.6, 0.2]],
        target_probs=[[0.7, 0.2, 0.1], [0.3, 0.3, 0.4], [0.1, 0.4, 0.5]],
        u=[0.9, 0.4, 0.75],
    ),
    Example(
        "Now 0.8 rejects the second guess. The residual weights are 0.1, 0 and 0.2, or a third "
        "for token 0 and two thirds for token 2. The last number, 0.25, picks token 0.",
        tokens=[0, 1],
        draft_probs=[[0.5, 0.3, 0.2], [0.2, 0.6, 0.2]],
        target_probs=[[0.7, 0.2, 0.1], [0.3, 0.3, 0.4], [0.1, 0.4, 0.5]],
        u=[0.9, 0.8, 0.25],
    ),
    Example(
        "The target rules the first guess out, so even a `u` of 0 rejects it. The second guess "
        "goes with it, although the two models agree there.",
        tokens=[0, 1],
        draft_probs=[[0.5, 0.5], [0.2, 0.8]],
        target_probs=[[0.0, 1.0], [0.2, 0.8], [0.5, 0.5]],
        u=[0.0, 0.1, 0.3],
    ),
]


def are_rows(rows, count, size):
    return type(rows) is list and len(rows) == count and all(is_distribution(r, size) for r in rows)


constraints = {
    "`tokens` is a list of n ids, which may be empty. Ids count from 0 and index the rows.": (
        lambda tokens, target_probs: (
            type(tokens) is list and all(is_integer(x, 0, len(target_probs[0]) - 1) for x in tokens)
        )
    ),
    "`draft_probs` has n rows and `target_probs` has n + 1. They are equally long lists of "
    "probabilities that add up to 1, and may contain zeros.": (
        lambda tokens, draft_probs, target_probs: (
            are_rows(draft_probs, len(tokens), len(target_probs[0]))
            and are_rows(target_probs, len(tokens) + 1, len(target_probs[0]))
        )
    ),
    "The draft model gave each of its own guesses a probability of at least 0.001.": (
        lambda tokens, draft_probs: all(q[x] >= 0.001 for x, q in zip(tokens, draft_probs))
    ),
    "`u` is a list of n + 1 numbers from 0 to 0.9999. Use no other randomness.": (
        lambda tokens, u: is_vector(u, len(tokens) + 1, 0, 0.9999)
    ),
}


def cases(draw):
    def position(kind, size):
        """A guess that is (s)ure to be accepted, (l)ucky, or (r)ejected, each by a near thing."""
        while True:
            q, p = draw.distribution(size), draw.distribution(size)
            x = draw.randrange(size)
            ratio = p[x] / q[x]
            if kind == "s" and ratio > 1.1:
                return x, q, p, draw.number(0.9, 0.99)
            if kind == "l" and 0.15 < ratio < 0.9:
                return x, q, p, round(ratio - 0.02, 2)
            choices = sum(a > b for a, b in zip(p, q))
            if kind == "r" and 0.15 < ratio < 0.9 and choices >= min(2, size - 1):
                return x, q, p, round(ratio + 0.02, 2)

    def given(positions, bonus, last):
        tokens, q, p, u = ([entry[i] for entry in positions] for i in range(4))
        return dict(tokens=tokens, draft_probs=q, target_probs=[*p, bonus], u=[*u, last])

    def case(kinds, size=3, piece=None, along=0.5):
        """The last of `u` falls that far along the share of one token that can be drawn."""
        positions = [position(kind, size) for kind in kinds]
        weights = bonus = draw.distribution(size)
        if "r" in kinds:
            _, q, p, _ = positions[kinds.index("r")]
            weights = [a - b for a, b in zip(p, q) if a > b]
        edges = [0, *accumulate(w / sum(weights) for w in weights)]
        piece = draw.randrange(len(weights)) if piece is None else piece % len(weights)
        last = edges[piece] + along * (edges[piece + 1] - edges[piece])
        return given(positions, bonus, round(last, 4))

    yield "one guess, sure to be accepted", case("s")
    yield "one guess, accepted by luck", case("l")
    yield "one guess, rejected", case("r")
    yield "empty draft", case("")
    yield "every guess accepted", case("sls")
    yield "first guess rejected", case("rss")
    yield "middle guess rejected", case("lrs")
    yield "last guess rejected", case("slr")
    yield "only the first rejection counts", case("srr")
    yield "first token of the residual", case("r", 4, 0, 0.95)
    yield "second token of the residual", case("lr", 4, 1, 0.05)
    yield "last token of the residual", case("rl", 5, -1, 0.1)
    yield "first token as the bonus", case("s", 4, 0, 0.9)
    yield "last token as the bonus", case("ll", 4, -1, 0.1)
    yield "two tokens in the vocabulary", case("lsr", 2)
    yield "a long draft", case("slslsr", 3, 0, 0.9)
    yield "a larger vocabulary", case("r", draw.size(8, 10), 1, 0.1)

    same, luck = draw.distribution(3), draw.number(0.3, 0.9)
    yield "the models agree", given([(1, same, same, 0.9999)], [0.25, 0.75, 0.0], luck)
    yield "the target rules the guess out", given([(0, same, [0.0, 0.0, 1.0], 0.0)], same, luck)
    greedy = [(1, [0.0, 1.0, 0.0], [0.25, 0.25, 0.5], luck)]
    yield "a draft with no doubts", given(greedy, same, draw.number(0.26, 0.32))
    yield (
        "the target has no doubts",
        given([(2, same, [0.0, 0.0, 1.0], luck)], [0.0, 1.0, 0.0], 0.0),
    )

    # Multiples of 1/64, so that every way of comparing is exact.
    a = draw.randint(2, 14) / 64
    even = [(0, [0.5, 0.25, 0.25], [a, 0.25, 0.75 - a], 2 * a)]
    yield "u equals the ratio", given(even, same, luck)
    yield "the draw skips tokens of weight 0", given([(*even[0][:3], 0.9)], same, 0.0)
    yield "the bonus draw is on a boundary", given([position("s", 3)], [a, 0.25, 0.75 - a], a)
    halves = [(0, [0.75, 0.125, 0.125], [0.25, 0.375, 0.375], draw.number(0.4, 0.9))]
    yield "the residual draw is on a boundary", given(halves, same, 0.5)
    # The draw and the rejection pull opposite ways, so that reusing a number shows.
    yield (
        "the draw has its own number",
        given(
            [(*halves[0][:3], draw.number(0.6, 0.9)), (1, same, same, luck / 2 + 0.5)], same, 0.2
        ),
    )
