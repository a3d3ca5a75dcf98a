import torch
import torch.nn.functional as F


def max_pool2d(image, size, stride):
    one_channel = torch.tensor([image], dtype=torch.float64)
    return F.max_pool2d(one_channel, size, stride)[0].tolist()
