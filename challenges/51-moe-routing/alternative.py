import heapq
import math
from collections import defaultdict


def route(logits, k, capacity):
    # Each expert collects its requests, and keeps the earliest by round and then by token.
    queues = defaultdict(list)
    for token, row in enumerate(logits):
        odds = [math.exp(z - max(row)) for z in row]
        probs = [x / sum(odds) for x in odds]
        best = heapq.nlargest(k, range(len(row)), key=row.__getitem__)
        for rank, expert in enumerate(best):
            queues[expert].append(
                (rank, token, expert, probs[expert] / sum(probs[e] for e in best))
            )
    admitted = sorted(request for queue in queues.values() for request in sorted(queue)[:capacity])
    return [[[e, w] for _, t, e, w in admitted if t == token] for token in range(len(logits))]
