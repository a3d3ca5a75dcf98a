import math


def standardize(train, test):
    # Welford's update, row by row, and then both tables are rewritten in place.
    width = len(train[0])
    means, squares = [0.0] * width, [0.0] * width
    for count, row in enumerate(train, 1):
        for j in range(width):
            delta = row[j] - means[j]
            means[j] += delta / count
            squares[j] += delta * (row[j] - means[j])
    for j in range(width):
        factor = math.sqrt(len(train) / squares[j]) if squares[j] else 1.0
        for row in train + test:
            row[j] = (row[j] - means[j]) * factor
    return train, test
