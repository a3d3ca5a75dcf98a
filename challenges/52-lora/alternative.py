def lora_linear(x, weight, a, b, alpha):
    # Merge the adapter into the weights, as one does before deployment.
    r = len(b[0])
    merged = [
        [w + sum(b[i][t] * a[t][j] for t in range(r)) * alpha / r for j, w in enumerate(row)]
        for i, row in enumerate(weight)
    ]
    return [[sum(w * v for w, v in zip(row, vector)) for row in merged] for vector in x]
