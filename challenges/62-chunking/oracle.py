import torch


def chunk(tokens, size, overlap):
    if not tokens:
        return []
    # Lengthen the positions to a whole number of windows, and then ignore the extra ones.
    n, stride = len(tokens), size - overlap
    windows = torch.arange(max(size, n + (size - n) % stride)).unfold(0, size, stride)
    return [[tokens[i] for i in window if i < n] for window in windows.tolist()]
