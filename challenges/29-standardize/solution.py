import math


def mean_and_std(column):
    n = len(column)
    if min(column) == max(column):
        return column[0], 1.0
    mean = sum(column) / n
    return mean, math.sqrt(sum((v - mean) ** 2 for v in column) / n)


def fit(rows):
    return [mean_and_std(column) for column in zip(*rows)]


def transform(rows, stats):
    return [[(v - mean) / std for v, (mean, std) in zip(row, stats)] for row in rows]


def standardize(train, test):
    stats = fit(train)
    return transform(train, stats), transform(test, stats)
