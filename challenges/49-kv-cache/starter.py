from blocks.attention import attention


class KVCache:
    def __init__(self, capacity):
        """Start empty, with room for the latest `capacity` tokens."""
        pass

    def step(self, q, k, v):
        """Take one token's three vectors. Return its attention output, a list as long as v."""
        pass
