import torch
import torch.nn.functional as F


class KVCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.keys = self.values = torch.empty(0, dtype=torch.float64)

    def step(self, q, k, v):
        q, k, v = (torch.tensor([row], dtype=torch.float64) for row in (q, k, v))
        self.keys = torch.cat([self.keys, k])[-self.capacity :]
        self.values = torch.cat([self.values, v])[-self.capacity :]
        return F.scaled_dot_product_attention(q, self.keys, self.values)[0].tolist()
