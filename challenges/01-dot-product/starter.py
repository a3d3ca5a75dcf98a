def dot(a, b):
    """Return the dot product of two equally long lists of numbers, as one number."""
    pass
