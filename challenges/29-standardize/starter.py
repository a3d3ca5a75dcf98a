import math


def standardize(train, test):
    """Scale both tables, [row][feature], by the columns of train. Return (train, test)."""
    pass
