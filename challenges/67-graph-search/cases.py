import math
from itertools import pairwise

from judge.kit import Example, is_integer, is_matrix, is_vector

DETOUR = dict(vectors=[[4.0], [6.0], [1.0]], neighbors=[[1], [0, 2], [1]], entry=0, query=[0.0])

examples = [
    Example(
        "Each hop gets closer, from node 0 to 1 to 2. Node 3 is measured and takes second place.",
        vectors=[[0.0, 0.0], [2.0, 0.0], [4.0, 1.0], [6.0, 0.0]],
        neighbors=[[1], [0, 2], [1, 3], [2]],
        entry=0,
        query=[4.5, 1.0],
        ef=2,
    ),
    Example(
        "A local minimum. Node 2 is the nearest, but the only way there is through node 1, which "
        "is further than the entry. With `ef` at 1 the search goes nowhere.",
        **DETOUR,
        ef=1,
    ),
    Example(
        "The same graph with room for two results. Node 1 is kept for long enough to lead to node "
        "2, and is then dropped.",
        **DETOUR,
        ef=2,
    ),
]

constraints = {
    "`vectors` is a list of one or more vectors, each with as many numbers as `query`. All the "
    "numbers are between −1,000,000 and 1,000,000.": (
        lambda vectors, query: is_vector(query) and is_matrix(vectors, None, len(query))
    ),
    "`neighbors` has a list of node ids for each vector. A list may be empty, and holds no id "
    "twice.": lambda vectors, neighbors: (
        type(neighbors) is list
        and len(neighbors) == len(vectors)
        and all(type(links) is list and len(set(links)) == len(links) for links in neighbors)
        and all(is_integer(node, 0, len(vectors) - 1) for links in neighbors for node in links)
    ),
    "`entry` is a node id, from 0 to `len(vectors) - 1`.": (
        lambda vectors, entry: is_integer(entry, 0, len(vectors) - 1)
    ),
    "`ef` is a whole number from 1 to 1,000.": lambda ef: is_integer(ef, 1, 1000),
}


def cases(draw):
    def placed(offsets, links, ef, ids=None):
        """The first node is the entry. `links` has each node's neighbours, as digits."""
        ids = ids or draw.sample(range(len(offsets)), len(offsets))
        query = [float(draw.randint(-9, 9)) for _ in offsets[0]]
        nodes = sorted(zip(ids, offsets, links.split("|"), strict=True))
        return dict(
            vectors=[[q + v for q, v in zip(query, offset)] for _, offset, _ in nodes],
            neighbors=[[ids[int(digit)] for digit in digits] for _, _, digits in nodes],
            entry=ids[0],
            query=query,
            ef=ef,
        )

    def line(distances, links, ef, ids=None):
        return placed([[d * draw.choice([-1, 1])] for d in distances], links, ef, ids)

    def cloud(n, dimensions, degree, ef):
        """Each node links to its nearest few, and to one more at random."""
        while True:
            query, *vectors = draw.matrix(n + 1, dimensions, -9, 9)
            distances = [math.dist(vector, query) for vector in vectors]
            if all(b - a > 1e-4 for a, b in pairwise(sorted(distances))):
                break
        neighbors = []
        for vector in vectors:
            ranked = sorted(range(n), key=[math.dist(vector, v) for v in vectors].__getitem__)
            neighbors.append([draw.choice(ranked[degree + 1 :]), *ranked[1 : degree + 1]])
        entry = distances.index(max(distances))
        return dict(vectors=vectors, neighbors=neighbors, entry=entry, query=query, ef=ef)

    yield "one node", line([3], "", 2)
    yield "the entry has no links", line([5, 1, 2], "|02|01", 2)
    yield "the entry is the nearest", line([1, 4, 3], "12|0|0", 2)
    yield "straight downhill", line([9, 6, 4, 1], "1|02|13|2", 1)
    yield "the query is on a node", line([5, 0, 2], "1|02|1", 2)
    yield "stuck in a local minimum", line([8, 4, 6, 1], "1|02|13|2", 1)
    yield "a larger ef escapes", line([8, 4, 6, 1], "1|02|13|2", 2)
    yield "uphill while there is room", line([3, 5, 7, 1], "1|02|13|2", 3)
    yield "the best neighbour, not the first better one", line([9, 7, 4, 1], "12|3|0|1", 1)
    yield "a dropped candidate is not followed", line([9, 7, 5, 3, 1], "12|4|3|2|1", 2)
    yield "the furthest result is still followed", line([9, 3, 6, 1], "12|0|3|2", 2)
    yield "nearest candidate first", line([9, 4, 7, 3, 1], "12|3|4|1|2", 2)
    yield "back to an earlier candidate", line([9, 4, 5, 6, 1, 2], "12|3|4|5|2|3", 3)
    yield "an older candidate is nearer", line([9, 5, 6, 7, 1, 2, 3], "12|3|46|5|2|3|2", 3)
    yield "two routes to one node", line([8, 5, 6, 2], "12|3|3|", 4)
    yield "a cycle through the entry", line([2, 5, 4], "1|2|0", 5)
    yield "a node links to itself", line([6, 3], "01|10", 3)
    yield "links go one way", line([6, 4, 1], "1||01", 3)
    yield "the nearest node is out of reach", line([7, 5, 1, 2], "1|0|3|2", 4)
    yield "ef exceeds the graph", line([4, 8, 2, 6], "1|02|13|2", draw.randint(5, 50))
    yield "tie inside the results", line([7, 3, 3], "12|0|0", 3, [1, 2, 0])
    yield "a tied lower id gets in", line([4, 4, 1], "1|2|1", 1, [2, 0, 1])
    yield "a tied higher id stays out", line([4, 4, 1], "1|2|1", 1, [0, 2, 1])
    yield "a tie decides who is dropped", line([5, 5, 2], "12|0|0", 2, [0, 2, 1])
    yield "a dropped candidate ties with a result", line([9, 4, 4, 1], "12|3||", 1, [0, 3, 1, 2])
    yield "distance is Euclidean", placed([[9, 9], [0, 5], [3, 3], [4, -4]], "123|0|0|0", 3)
    yield "a small graph in the plane", cloud(draw.size(6, 9), 2, 2, 3)
    yield "more dimensions", cloud(draw.size(7, 9), 4, 2, 3)
    yield "a larger graph", cloud(draw.size(16, 20), 2, 2, 4)
