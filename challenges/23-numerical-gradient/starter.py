def numerical_gradient(f, x, h=1e-5):
    """f takes a list like x and returns a number. Return a list with one slope for each input."""
    pass
