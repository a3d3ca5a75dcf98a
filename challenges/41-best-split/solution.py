from collections import Counter
from itertools import pairwise


def gini(labels):
    return 1 - sum((count / len(labels)) ** 2 for count in Counter(labels).values())


def best_split(x, y):
    candidates = []
    for feature, column in enumerate(zip(*x)):
        for low, high in pairwise(sorted(set(column))):
            threshold = (low + high) / 2
            left = [label for value, label in zip(column, y) if value <= threshold]
            right = [label for value, label in zip(column, y) if value > threshold]
            impurity = (len(left) * gini(left) + len(right) * gini(right)) / len(y)
            candidates.append((impurity, feature, threshold))
    _, feature, threshold = min(candidates)
    return feature, threshold
