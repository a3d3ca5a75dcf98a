def mlp_step(layers, x, y, lr):
    # One row at a time, by recursion: a layer asks the layers above it for its gradient.
    updated = [([list(row) for row in weight], list(bias)) for weight, bias in layers]
    share = 1 / (len(y) * len(y[0]))

    def visit(depth, a, targets):
        (weight, bias), (new_weight, new_bias) = layers[depth], updated[depth]
        z = [sum((w * v for w, v in zip(row, a)), b) for row, b in zip(weight, bias)]
        if depth == len(layers) - 1:
            loss = sum(share * (p - t) * (p - t) for p, t in zip(z, targets))
            delta = [2 * share * (p - t) for p, t in zip(z, targets)]
        else:
            loss, above = visit(depth + 1, [v * (v > 0) for v in z], targets)
            delta = [g * (v > 0) for g, v in zip(above, z)]
        below = [0.0] * len(a)
        for o, g in enumerate(delta):
            new_bias[o] -= lr * g
            for i, v in enumerate(a):
                new_weight[o][i] -= lr * g * v
                below[i] += g * weight[o][i]
        return loss, below

    return updated, sum(visit(0, row, targets)[0] for row, targets in zip(x, y))
