def best_split(x, y):
    """x is [row][feature] and y has each row's class. Return (feature, threshold)."""
    pass
