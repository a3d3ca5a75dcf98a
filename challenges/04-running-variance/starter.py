def mean_variance(stream):
    """Read the iterator once, without storing it. Return (mean, population variance)."""
    pass
