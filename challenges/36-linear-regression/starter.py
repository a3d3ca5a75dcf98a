from blocks.dot_product import dot


def fit_linear(x, y, ridge=0.0):
    """x is [row][feature] and y has a target for each row. Return (weights, intercept)."""
    pass
