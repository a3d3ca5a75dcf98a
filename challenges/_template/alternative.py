import math


def your_function(predictions, targets):
    return math.dist(predictions, targets) ** 2 / len(targets)
