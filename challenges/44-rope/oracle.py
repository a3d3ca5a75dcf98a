import torch


def rope(x, position, base=10000.0):
    pairs = torch.view_as_complex(torch.tensor(x, dtype=torch.float64).reshape(-1, 2))
    angles = position / base ** (torch.arange(0, len(x), 2, dtype=torch.float64) / len(x))
    return torch.view_as_real(pairs * torch.exp(1j * angles)).flatten().tolist()
