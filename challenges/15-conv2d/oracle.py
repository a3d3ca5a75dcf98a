import torch
import torch.nn.functional as F


def conv2d(image, kernel, stride=1, padding=0):
    # PyTorch wants two more dimensions on each, for the batch and the channels.
    image, kernel = (torch.tensor([[v]], dtype=torch.float64) for v in (image, kernel))
    return F.conv2d(image, kernel, stride=stride, padding=padding)[0, 0].tolist()
