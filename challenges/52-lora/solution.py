def matvec(matrix, vector):
    return [sum(w * v for w, v in zip(row, vector)) for row in matrix]


def lora_linear(x, weight, a, b, alpha):
    scale = alpha / len(a)
    y = []
    for vector in x:
        frozen = matvec(weight, vector)
        update = matvec(b, matvec(a, vector))
        y.append([f + scale * u for f, u in zip(frozen, update)])
    return y
