import torch
from torch.ao.quantization import MinMaxObserver


def quantize(x):
    # PyTorch's quantization works in float32.
    x = torch.tensor(x, dtype=torch.float32)
    observer = MinMaxObserver(dtype=torch.qint8, qscheme=torch.per_tensor_affine)
    observer(x)
    scale, zero_point = (v.item() for v in observer.calculate_qparams())
    restored = torch.fake_quantize_per_tensor_affine(x, scale, zero_point, -128, 127)
    return ((restored / scale).round().int() + zero_point).tolist(), scale, zero_point
