def dropout(x, p, u, training=True):
    # Inference is dropout at a rate of 0. Start from silence, and fill in the survivors.
    rate = p if training else 0.0
    y = [0.0] * len(x)
    for i in sorted(range(len(x)), key=u.__getitem__, reverse=True):
        if u[i] < rate:
            break
        y[i] = x[i] + x[i] * rate / (1 - rate)
    return y
