def quantize(x):
    low = min(0.0, min(x))
    high = max(0.0, max(x))
    scale = (high - low) / 255 if high > low else 1.0
    zero_point = -128 - round(low / scale)
    # Nothing can fall below -128, which is where the zero point puts `low`.
    values = [min(127, round(v / scale) + zero_point) for v in x]
    return values, scale, zero_point
