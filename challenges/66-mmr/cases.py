import math

from judge.kit import Example, is_integer, is_matrix, is_number, is_vector

NEAR_COPIES = [[4.0, 2.0], [4.0, 2.2], [3.0, -3.0]]

examples = [
    Example(
        "With no diversity this is a plain search, and returns two documents that point almost "
        "the same way.",
        query=[1.0, 0.0],
        documents=NEAR_COPIES,
        k=2,
        diversity=0.0,
    ),
    Example(
        "At the default of 0.5, the near copy scores about −0.06. Document 2 is less relevant but "
        "new, and scores about 0.20.",
        query=[1.0, 0.0],
        documents=NEAR_COPIES,
        k=2,
    ),
    Example(
        "Documents 1 and 2 are the same, and the lower index goes first. Its twin is put off but "
        "not banned: `k` is large enough to take everything.",
        query=[1.0, 0.0],
        documents=[[1.0, -2.0], [2.0, 1.0], [2.0, 1.0]],
        k=5,
    ),
]

constraints = {
    "`query` is a list of one or more numbers, each between −1,000,000 and 1,000,000.": (
        lambda query: is_vector(query)
    ),
    "`documents` is a list of 1 to 50 such vectors, each with as many numbers as `query`.": (
        lambda query, documents: is_matrix(documents, None, len(query)) and len(documents) <= 50
    ),
    "Every vector has a Euclidean length of at least 0.001.": (
        lambda query, documents: all(math.hypot(*v) >= 0.001 for v in (query, *documents))
    ),
    "`k` is a whole number from 1 to 100. It may exceed the number of documents.": (
        lambda k: is_integer(k, 1, 100)
    ),
    "`diversity` is from 0 to 1, and defaults to 0.5.": lambda diversity: is_number(
        diversity, 0, 1
    ),
}


def is_clear(query, documents, k, diversity=0.5):
    """Whether each pick beats, by a margin, every rival but its own exact copies."""
    if min(math.hypot(*v) for v in (query, *documents)) < 0.01:
        return False
    unit = [[v / math.hypot(*x) for v in x] for x in (*documents, query)]

    def similarities(j):
        return [1 - math.dist(x, unit[j]) ** 2 / 2 for x in unit[:-1]]

    scores = relevance = similarities(-1)
    left, redundancy = list(range(len(documents))), [-1.0] * len(documents)
    for _ in range(min(k, len(documents))):
        best = max(left, key=scores.__getitem__)
        left.remove(best)
        if any(scores[best] - scores[i] < 1e-4 and documents[i] != documents[best] for i in left):
            return False
        redundancy = list(map(max, redundancy, similarities(best)))
        scores = [(1 - diversity) * a - diversity * b for a, b in zip(relevance, redundancy)]
    return True


def cases(draw):
    def case(make, k, **settings):
        while True:
            query, *documents = make()
            if is_clear(query, documents, k, **settings):
                return dict(query=query, documents=documents, k=k, **settings)

    def cloud(n, dimensions=3, low=-3, high=3):
        return lambda: draw.matrix(n + 1, dimensions, low, high)

    def fan(*degrees, lengths=None):
        """Documents at these angles from the query. The whole fan is turned at random."""

        def make():
            turn = draw.uniform(0, math.tau)
            angles = [turn + math.radians(angle) for angle in (0, *degrees)]
            radii = [2, *(lengths or (draw.uniform(2, 3) for _ in degrees))]
            return [
                [round(r * f(a), 2) for f in (math.cos, math.sin)] for r, a in zip(radii, angles)
            ]

        return make

    def copies(make, *order):
        def repeated():
            query, *documents = make()
            return [query, *(list(documents[i]) for i in order)]

        return repeated

    yield "a near copy is passed over", case(fan(25, 20, -45), 2)
    yield "k is 1", case(fan(50, -15, 30), 1)
    yield "one document", case(cloud(1), 1)
    yield "k is the number of documents", case(cloud(4), 4)
    yield "k exceeds the number of documents", case(cloud(3), draw.randint(4, 9))
    yield "diversity 0", case(fan(-60, 25, 20, 40), 3, diversity=0.0)
    yield "diversity 1", case(fan(70, 150, 10, -40), 3, diversity=1.0)
    yield "low diversity", case(fan(-60, 25, 20), 2, diversity=draw.number(0.1, 0.2))
    yield "high diversity", case(fan(-25, 20, -100), 2, diversity=draw.number(0.8, 0.9))
    yield "default diversity, relevance just wins", case(fan(-100, -65, 20), 2)
    yield "default diversity, novelty just wins", case(fan(-60, -95, 20), 2)
    yield "a long vector is not more relevant", case(fan(50, 15, -35, lengths=[90, 1, 3]), 2)
    yield "a long vector is not more redundant", case(fan(20, -45, 100, lengths=[2, 80, 2]), 2)
    yield "close to the first pick, not the latest", case(fan(15, 20, -50, -75), 3)
    yield "close to the latest pick, not the first", case(fan(20, -70, -65, 45), 3)
    yield "negative similarity to the picks", case(fan(-70, 130, 40, -110), 2, diversity=0.8)
    yield "every document points away", case(fan(170, 110, -130), 3)
    yield "copies tie for the first pick", case(copies(fan(20, -50), 1, 0, 0), 2)
    yield "copies tie for a later pick", case(copies(fan(20, -50), 1, 0, 1), 2)
    yield "all documents the same", case(copies(cloud(1), 0, 0, 0), 3)
    yield "positive embeddings", case(cloud(draw.size(5, 7), 4, 0, 3), 4)
    yield "more dimensions than documents", case(cloud(4, draw.size(6, 8)), 3, diversity=0.7)
    yield "a longer shortlist", case(cloud(draw.size(10, 12)), 6)
    yield "a full reordering", case(cloud(draw.size(7, 9)), 9, diversity=draw.number(0.3, 0.45))
    opposite = dict(query=[draw.exact(1, 4), 0.0], documents=[[draw.exact(-4, -1), 0.0]], k=1)
    yield "a similarity of exactly -1", opposite
