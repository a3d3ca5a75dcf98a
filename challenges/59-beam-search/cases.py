import itertools
import math

from judge.kit import Example, is_distribution, is_integer

GARDEN_PATH = {(): [0.5, 0.4, 0.1], (0,): [0.3, 0.3, 0.4], (1,): [0.05, 0.05, 0.9]}

examples = [
    Example(
        "A beam of one is greedy. It takes token 0 (0.5) and then `eos` (0.4), for a probability "
        "of 0.2 and a score of log 0.2.",
        table=GARDEN_PATH,
        width=1,
        max_length=2,
        eos=2,
    ),
    Example(
        "The same model with a beam of two. Token 1 survives the first step in second place, and "
        "wins in the end: 0.4 × 0.9 = 0.36.",
        table=GARDEN_PATH,
        width=2,
        max_length=2,
        eos=2,
    ),
    Example(
        "`[0]` finishes at once and holds its place at 0.3. `[1, 1, 1]` is cut off by "
        "`max_length`, and still ranks first at 0.7³ = 0.343.",
        table={(): [0.3, 0.7]},
        width=2,
        max_length=3,
        eos=0,
    ),
]

constraints = {
    "`table` has the key `()`. Its rows are equally long lists of probabilities above 0 that add "
    "up to 1, so every log probability is finite.": lambda table: all(
        is_distribution(row, len(table[()])) and min(row) > 0 for row in table.values()
    ),
    "The vocabulary has 2 to 20 tokens, numbered from 0, and `eos` is one of them.": (
        lambda table, eos: 2 <= len(table[()]) <= 20 and is_integer(eos, 0, len(table[()]) - 1)
    ),
    "The keys of `table` are tuples of tokens.": lambda table: all(
        type(key) is tuple and all(is_integer(t, 0, len(table[()]) - 1) for t in key)
        for key in table
    ),
    "`width` is a whole number from 1 to 20, and `max_length` from 1 to 50.": (
        lambda width, max_length: is_integer(width, 1, 20) and is_integer(max_length, 1, 50)
    ),
}


def is_clear(table, width, max_length, eos):
    """Whether no choice along the way could turn on a rounding error."""
    beam = [(1.0, ())]
    for _ in range(max_length):
        pool = [entry for entry in beam if eos in entry[1]]
        for p, tokens in beam:
            if eos not in tokens:
                row = table.get(tokens[-2:]) or table.get(tokens[-1:]) or table[()]
                pool += [(p * q, (*tokens, token)) for token, q in enumerate(row)]
        pool.sort(reverse=True)
        pairs = itertools.pairwise(pool[: width + 1])
        if any(math.isclose(a[0], b[0], rel_tol=1e-6) for a, b in pairs):
            return False
        beam = pool[:width]
    return True


def cases(draw):
    def row(size, token=None, low=1, high=9):
        """A distribution that gives `token` from `low` to `high` per cent."""
        if token is None:
            return draw.distribution(size)
        share = draw.randint(low, high)
        cuts = [share, *sorted(draw.sample(range(share + 1, 100), size - 2)), 100]
        rest = [(b - a) / 100 for a, b in itertools.pairwise(cuts)]
        return [*rest[:token], share / 100, *rest[token:]]

    def bigram(size, *share):
        return {key: row(size, *share) for key in [(), *((t,) for t in range(size))]}

    def case(make, width, max_length, eos=2):
        while True:
            arguments = dict(table=make(), width=width, max_length=max_length, eos=eos)
            if is_clear(**arguments):
                return arguments

    def fixed(table, width, max_length, eos=2):
        return dict(table=table, width=width, max_length=max_length, eos=eos)

    def garden_path():
        first = draw.randint(49, 55)
        start = [first / 100, (95 - first) / 100, 0.05]
        return {(): start, (0,): [0.33, 0.31, 0.36], (1,): row(3, 2, 80, 95)}

    def one_parent():
        return {(): row(3, 1, 88, 95), (1,): [0.5, *[p / 2 for p in draw.choice(splits)]]}

    def early_end():
        return {(): row(3, 2, 30, 45), (0,): row(3, 1, 90, 96), (1,): row(3, 0, 90, 96)}

    def trigram():
        return bigram(3, 2) | {(a, b): row(3, 2) for a in range(2) for b in range(2)}

    splits = [(0.6, 0.4), (0.7, 0.3), (0.44, 0.56)]
    yield "one step", case(lambda: {(): row(4)}, 2, 1)
    yield "width 1 is greedy", case(lambda: bigram(3, 2), 1, draw.size(3, 6))
    yield "greedy reaches eos", case(lambda: bigram(3, 2, 60, 90) | {(): row(3, 2)}, 1, 4)
    yield "second-best start wins", case(garden_path, 2, 2)
    yield "one parent fills the beam", case(one_parent, 2, 2)
    yield "cut off by max_length", case(lambda: bigram(4, 2, 1, 2), 2, draw.size(2, 4))
    yield "eos is the likeliest first token", case(lambda: bigram(3, 2, 55, 80), 3, 3)
    yield "finished long before max_length", case(lambda: bigram(3, 2, 70, 90), 2, 12)
    yield "finished and unfinished compete", case(early_end, 2, draw.size(3, 5))
    late = {(): [0.7, 0.1, 0.2], (0,): row(3, 1, 48, 52), (1,): row(3)}
    late[0,] = [late[0,][1], round(0.98 - late[0,][1], 2), 0.02]
    yield "a finished sequence is pushed out", fixed(late, 2, 2)
    yield "eos is token 0", case(lambda: bigram(3, 0, 25, 50), 2, 3, eos=0)
    yield "eos in mid-vocabulary", case(lambda: bigram(4, 1, 25, 50), 3, 4, eos=1)
    yield "two tokens", case(lambda: bigram(2), 3, draw.size(3, 5), eos=1)
    yield "beam wider than the vocabulary", case(lambda: bigram(3), 5, 3)
    yield "fewer candidates than places", case(lambda: {(): row(3)}, 6, 1)
    yield "wide enough for every sequence", case(lambda: bigram(3), 9, 2)
    yield "the model looks two tokens back", case(trigram, 2, draw.size(4, 5))
    yield "too long to try everything", case(lambda: bigram(4, 2, 1, 1), 1, draw.size(24, 30))
    yield "a larger vocabulary", case(lambda: bigram(draw.size(5, 6)), 3, 3)

    a = draw.randint(35, 49) / 100
    rest = round(1 - 2 * a, 2)
    yield "tied tokens", fixed({(): [rest, a, a]}, 1, 2, eos=0)
    yield "eos ties with another token", fixed({(): [a, rest, a]}, 2, 1)
    # Both orders of the same two factors, whose logs add up to the very same float.
    low = draw.randint(20, 40)
    mirrored = {(): [low / 100, (95 - low) / 100, 0.05]}
    yield "tie between two parents", fixed(mirrored, 2, 2)
    yield "tie inside the final beam", fixed(mirrored, 3, 2)
    # Twice log(1/2) is exactly log(1/4).
    halves = {(): [0.5, 0.25, 0.25], (0,): [0.5, low / 100, (50 - low) / 100]}
    yield "tie between a short and a long sequence", fixed(halves, 2, 2, eos=1)
