def quantize(x):
    """Return (values, scale, zero_point), with x[i] close to scale * (values[i] - zero_point)."""
    pass
