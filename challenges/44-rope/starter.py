import math


def rope(x, position, base=10000.0):
    """Rotate each adjacent pair of the list x by its own angle. Return a list as long as x."""
    pass
