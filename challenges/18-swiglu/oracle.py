import torch
import torch.nn.functional as F


def swiglu(x, w_gate, w_up, w_down):
    x, gate, up, down = (torch.tensor(v, dtype=torch.float64) for v in (x, w_gate, w_up, w_down))
    return F.linear(F.silu(F.linear(x, gate)) * F.linear(x, up), down).tolist()
