def dot(row, column):
    return sum(x * y for x, y in zip(row, column))


def matmul(a, b):
    columns = list(zip(*b))
    return [[dot(row, column) for column in columns] for row in a]
