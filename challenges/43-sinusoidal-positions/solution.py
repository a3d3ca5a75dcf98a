import math


def positional_encoding(length, dim):
    table = []
    for position in range(length):
        row = []
        for j in range(dim):
            i = j // 2
            angle = position / 10000 ** (2 * i / dim)
            row.append(math.sin(angle) if j % 2 == 0 else math.cos(angle))
        table.append(row)
    return table
