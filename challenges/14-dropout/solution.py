def dropout(x, p, u, training=True):
    if not training:
        return list(x)
    return [0.0 if draw < p else v / (1 - p) for v, draw in zip(x, u)]
