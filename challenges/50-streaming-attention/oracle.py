import torch
import torch.nn.functional as F


def streaming_attention(q, blocks):
    # Copy and join the blocks. The library does its own tiling.
    copies = [[torch.tensor(m, dtype=torch.float64) for m in block] for block in blocks]
    k, v = map(torch.cat, zip(*copies))
    return F.scaled_dot_product_attention(torch.tensor(q, dtype=torch.float64), k, v).tolist()
