import heapq
import math


def search_graph(vectors, neighbors, entry, query, ef):
    """Walk the graph from entry. Return the ids of up to ef nodes found, nearest to query first."""
    pass
