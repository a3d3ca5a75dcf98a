import heapq
import statistics


def knn_classify(x, y, queries, k):
    # One pass for each query, with a heap that evicts the furthest (or else the latest) row.
    def classify(query):
        heap = []
        for i, (row, label) in enumerate(zip(x, y)):
            heapq.heappush(heap, (-sum((a - b) ** 2 for a, b in zip(row, query)), -i, label))
            if len(heap) > k:
                heapq.heappop(heap)
        return min(statistics.multimode(label for _, _, label in heap))

    return [classify(query) for query in queries]
