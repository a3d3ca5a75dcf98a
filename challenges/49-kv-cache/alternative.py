import math


class KVCache:
    # A ring buffer: each token overwrites the slot of the one that it evicts.
    def __init__(self, capacity):
        self.capacity = capacity
        self.slots = {}
        self.count = 0

    def step(self, q, k, v):
        self.slots[self.count % self.capacity] = ([x / math.sqrt(len(k)) for x in k], v)
        self.count += 1
        keys, values = zip(*self.slots.values())
        scores = [sum(a * b for a, b in zip(q, key)) for key in keys]
        top = max(scores)
        weights = [math.exp(score - top) for score in scores]
        return [sum(w * x for w, x in zip(weights, c)) / sum(weights) for c in zip(*values)]
