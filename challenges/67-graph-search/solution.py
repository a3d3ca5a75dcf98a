import bisect
import heapq
import math


def search_graph(vectors, neighbors, entry, query, ef):
    def measure(node):
        return math.dist(vectors[node], query), node

    visited = {entry}
    candidates = [measure(entry)]
    results = [measure(entry)]
    while candidates:
        distance, node = heapq.heappop(candidates)
        if (distance, node) > results[-1]:
            break
        for neighbor in neighbors[node]:
            if neighbor in visited:
                continue
            visited.add(neighbor)
            found = measure(neighbor)
            if len(results) < ef or found < results[-1]:
                heapq.heappush(candidates, found)
                bisect.insort(results, found)
                del results[ef:]
    return [node for _, node in results]
