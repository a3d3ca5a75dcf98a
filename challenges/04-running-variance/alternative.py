def mean_variance(stream):
    # Measured from the first value, the sums stay small enough for the usual shortcut.
    origin = next(stream)
    n, total, squares = 1, 0.0, 0.0
    for x in stream:
        n += 1
        total += x - origin
        squares += (x - origin) ** 2
    return origin + total / n, squares / n - (total / n) ** 2
