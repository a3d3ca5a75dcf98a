from blocks.linear import linear
from blocks.linear_backward import linear_backward


def mlp_step(layers, x, y, lr):
    """layers is a list of (weight, bias), weight being [out][in]. x and y are [row][feature].

    Return (layers, loss): the layers after one step, and the loss before it.
    """
    pass
