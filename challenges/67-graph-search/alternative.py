def search_graph(vectors, neighbors, entry, query, ef):
    # One pool and no heaps: open its nearest unopened node, until every node in it is open.
    def key(node):
        return sum((a - b) ** 2 for a, b in zip(vectors[node], query)), node

    pool, opened = [entry], set()
    while waiting := [node for node in pool if node not in opened]:
        opened.add(waiting[0])
        pool = sorted({*pool, *neighbors[waiting[0]]}, key=key)[:ef]
    return pool
