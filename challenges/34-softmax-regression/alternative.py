import math


def fit_softmax(x, y, classes, lr, steps):
    # The bias is the weight of an extra feature that is always 1. Each row adds its share in turn.
    rows = [[*row, 1.0] for row in x]
    theta = [[0.0] * len(rows[0]) for _ in range(classes)]
    losses = []
    for _ in range(steps):
        updated, loss = [list(w) for w in theta], 0.0
        for row, label in zip(rows, y):
            z = [math.fsum(a * b for a, b in zip(w, row)) for w in theta]
            top = max(z)
            odds = [math.exp(v - top) for v in z]
            total = sum(odds)
            loss += (math.log(total) + (top - z[label])) / len(x)
            for c, w in enumerate(updated):
                pull = lr / len(x) * ((c == label) - odds[c] / total)
                w[:] = [a + pull * b for a, b in zip(w, row)]
        theta = updated
        losses.append(loss)
    return [w[:-1] for w in theta], [w[-1] for w in theta], losses
