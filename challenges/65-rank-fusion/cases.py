from itertools import combinations
from string import ascii_lowercase

from judge.kit import Example, is_number

examples = [
    Example(
        "Neither search put `b` first, but both found it, and 2/62 beats 1/61. `a` and `c` tie, "
        "and go in order of id.",
        rankings=[["c", "b"], ["a", "b"]],
    ),
    Example(
        "Two third places are worth nearly twice as much as one first, so `c` wins.",
        rankings=[["a", "b", "c"], ["d", "e", "c"]],
    ),
    Example(
        "The same rankings with `k` at 0. A first place now earns 1, and `c` only 1/3 + 1/3.",
        rankings=[["a", "b", "c"], ["d", "e", "c"]],
        k=0,
    ),
]

constraints = {
    "`rankings` is a list of one or more lists of strings. They may differ in length, or be "
    "empty.": lambda rankings: (
        type(rankings) is list
        and len(rankings) >= 1
        and all(type(r) is list and all(type(d) is str for d in r) for r in rankings)
    ),
    "No id appears twice in the same ranking.": (
        lambda rankings: all(len(set(ranking)) == len(ranking) for ranking in rankings)
    ),
    "`k` is a number from 0 to 1,000, and defaults to 60.": lambda k: is_number(k, 0, 1000),
}


def is_clear(rankings, k):
    """Whether close scores come only from the same one or two ranks, whose sums are identical."""
    places = [
        sorted(r.index(document) + 1 for r in rankings if document in r)
        for document in set().union(*rankings)
    ]
    scored = [(sum(1 / (k + rank) for rank in ranks), ranks) for ranks in places]
    return all(
        abs(s - t) > 1e-9 or (a == b and len(a) < 3) for (s, a), (t, b) in combinations(scored, 2)
    )


def cases(draw):
    def case(pattern, **settings):
        """The pattern in other letters, in the same alphabetical order. A bar ends a ranking."""
        ids = dict(zip("abcdef", sorted(draw.sample(ascii_lowercase, 6))))
        return dict(rankings=[[ids[c] for c in r] for r in pattern.split("|")], **settings)

    def jumble(count, length, pool, **settings):
        while True:
            rankings = [draw.sample(ascii_lowercase[:pool], length) for _ in range(count)]
            if is_clear(rankings, settings.get("k", 60)):
                return dict(rankings=rankings, **settings)

    yield "one ranking", case("cab")
    yield "one document", case("a")
    yield "the rankings agree", case("bca|bca")
    yield "same documents, other order", case("cab|abc")
    yield "some documents in common", case("dab|bc")
    yield "nothing in common", case("db|ac")
    yield "agreement beats a first place", case("abe|cde")
    yield "a document only in the last ranking", case("ba|ba|c")
    yield "first ranking is the shortest", case("c|abdc")
    yield "last ranking is the shortest", case("dcab|a")
    yield "an empty ranking", case("ba||a")
    yield "no documents at all", case("|" * draw.randint(0, 3), k=draw.randint(1, 99))
    yield "two documents swap places", case("ba|ab")
    yield "one ranking is the other reversed", case("dbca|acbd")
    yield "three-way tie", case("b|c|a")
    yield "close scores that are not tied", case("bac|dab", k=1000)
    yield "k is 0", case("abe|cde", k=0)
    yield "small k", jumble(2, 4, 6, k=draw.randint(1, 5))
    yield "fractional k", jumble(2, 3, 4, k=draw.randint(0, 9) + 0.5)
    low, high = draw.randint(2, 9), draw.randint(10, 19)
    yield "ids sort as strings", dict(rankings=[[f"doc{low}"], [f"doc{high}"]])
    yield "three rankings", jumble(3, 3, 5)
    yield "many rankings", jumble(draw.size(5, 7), 3, 6)
    yield "long rankings", jumble(2, draw.size(12, 16), 20)
    small, capital = sorted(draw.sample(ascii_lowercase, 2))
    yield "capitals sort first", dict(rankings=[[small], [capital.upper()]])
