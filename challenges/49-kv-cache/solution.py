from blocks.attention import attention


class KVCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.keys = []
        self.values = []

    def step(self, q, k, v):
        self.keys.append(k)
        self.values.append(v)
        if len(self.keys) > self.capacity:
            self.keys.pop(0)
            self.values.pop(0)
        return attention([q], self.keys, self.values)[0]
