import math

from judge.kit import Example, is_matrix, is_number

examples = [
    Example(
        "Each query has a cosine of 1 with its own key and 0 with the other, whatever their "
        "lengths. At a temperature of 1, even this gives the match a probability of only 0.73.",
        queries=[[1.0, 0.0], [0.0, 1.0]],
        keys=[[5.0, 0.0], [0.0, 2.0]],
        temperature=1.0,
    ),
    Example(
        "The same vectors at a temperature of 0.1. The match now leads by 10 rather than 1, and "
        "the loss all but vanishes.",
        queries=[[1.0, 0.0], [0.0, 1.0]],
        keys=[[5.0, 0.0], [0.0, 2.0]],
        temperature=0.1,
    ),
    Example(
        "One query, its match and two extra keys, all pointing the same way. The model can only "
        "guess among three, so the loss is ln 3.",
        queries=[[1.0, 1.0]],
        keys=[[1.0, 1.0], [2.0, 2.0], [3.0, 3.0]],
    ),
    Example(
        "The negative (cosine 0.8) beats the match (cosine 0.6). That gap of 0.2, divided by the "
        "default temperature, is 2.86: nearly all of the loss.",
        queries=[[1.0, 0.0]],
        keys=[[3.0, 4.0], [4.0, 3.0]],
    ),
]

constraints = {
    "`queries` is a list of one or more vectors of the same dimension, with numbers between "
    "−1,000,000 and 1,000,000.": lambda queries: is_matrix(queries),
    "`keys` holds at least as many vectors as `queries`, of that dimension too.": (
        lambda queries, keys: is_matrix(keys, columns=len(queries[0])) and len(keys) >= len(queries)
    ),
    "Every vector has a length of at least 0.001, so add no epsilon to it.": (
        lambda queries, keys: all(math.hypot(*v) >= 0.001 for v in queries + keys)
    ),
    "`temperature` is from 0.0001 to 100.": lambda temperature: is_number(temperature, 1e-4, 100),
}


def cases(draw):
    def vectors(n, d, size=3):
        found = []
        while len(found) < n:
            if math.hypot(*(v := draw.vector(d, -size, size))) > size / 2:
                found.append(v)
        return found

    def case(n, m, d, **given):
        return dict(queries=vectors(n, d), keys=vectors(m, d)) | given

    def mild():
        return draw.number(0.2, 0.8)

    def near(rows):
        return [[round(v + draw.number(-0.2, 0.2), 3) for v in row] for row in rows]

    base = vectors(3, 3)
    (key,), (other,) = vectors(1, 3), vectors(1, 3)
    opposite = [[-v for v in row] for row in base]
    whole = [draw.sample(range(1, 7), 2) for _ in range(4)]

    yield "two pairs", case(2, 2, 3, temperature=mild())
    yield "the default temperature", case(3, 3, 2)
    yield "a temperature of 1", case(3, 3, 2, temperature=1.0)
    yield "a high temperature", case(2, 2, 3, temperature=draw.number(5, 20))
    yield "one pair and no negatives", case(1, 1, 3)
    yield "one query among several keys", case(1, draw.size(3, 5), 2, temperature=mild())
    yield "extra keys as negatives", case(2, 4, 3, temperature=mild())
    yield "as many pairs as dimensions", case(3, 3, 3, temperature=mild())
    yield "one dimension", case(2, 3, 1, temperature=mild())
    yield "well matched pairs", dict(queries=base, keys=near(base), temperature=mild())
    yield "keys equal to the queries", dict(queries=base, keys=base, temperature=mild())
    yield "keys in the wrong order", dict(queries=base, keys=near([*base[1:], base[0]]))
    yield "each match points the opposite way", dict(queries=base, keys=opposite)
    yield (
        "a negative identical to the match",
        case(2, 3, 3, keys=[key, other, key], temperature=mild()),
    )
    yield "identical queries", case(2, 2, 3, queries=[key, key], temperature=mild())
    yield "every key is the same", case(2, 3, 3, keys=[key] * 3)
    yield "long keys", case(2, 2, 3, keys=vectors(2, 3, 900), temperature=mild())
    yield "short queries", case(2, 2, 3, queries=vectors(2, 3, 0.05), temperature=mild())
    yield (
        "very short queries and keys",
        dict(queries=vectors(2, 2, 0.003), keys=vectors(3, 2, 0.003), temperature=mild()),
    )
    yield "whole numbers", dict(queries=whole[:2], keys=whole[2:])
    yield (
        "scores too large for exp",
        dict(queries=base[:2], keys=near([base[1], base[0]]), temperature=0.001),
    )
    yield (
        "the match's probability underflows",
        dict(queries=[key], keys=[[-v for v in key], key], temperature=0.002),
    )
    yield (
        "every score too low for exp",
        dict(queries=[key], keys=near([[-v for v in key]] * 2), temperature=0.001),
    )
    yield "a larger batch", case(draw.size(5, 6), 6, 4)
