import math


def mean_and_std(column):
    n = len(column)
    mean = sum(column) / n
    if min(column) == max(column):
        return mean, 1.0
    return mean, math.sqrt(sum((v - mean) ** 2 for v in column) / n)


def fit(rows):
    return [mean_and_std(column) for column in zip(*rows)]


def transform(rows, stats):
    return [[(v - mean) / std for v, (mean, std) in zip(row, stats)] for row in rows]


def standardize(train, test):
    stats = fit(train)
    return transform(train, stats), transform(test, stats)
