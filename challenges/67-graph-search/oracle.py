import numpy as np


def search_graph(vectors, neighbors, entry, query, ef):
    # Rank every node first. The results are then the first ef nodes that have been seen.
    order = np.linalg.norm(np.subtract(vectors, query), axis=1).argsort(kind="stable")
    seen, followed = np.zeros((2, len(vectors)), dtype=bool)
    seen[entry] = True
    while True:
        results = order[seen[order]][:ef]
        if followed[results].all():
            return results.tolist()
        node = results[followed[results].argmin()]
        followed[node] = True
        seen[neighbors[node]] = True
