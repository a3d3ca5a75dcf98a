def matmul(a, b):
    # A sum of outer products: column k of a times row k of b, for each k.
    c = [[0.0] * len(b[0]) for _ in a]
    for k, b_row in enumerate(b):
        for i, a_row in enumerate(a):
            c[i] = [so_far + a_row[k] * value for so_far, value in zip(c[i], b_row)]
    return c
