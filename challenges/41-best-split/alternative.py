from collections import Counter


def best_split(x, y):
    # Sweep each sorted column once, moving one row at a time. Of equal splits it keeps the last.
    best, split = -1.0, None
    for feature in range(len(x[0])):
        rows = sorted((row[feature], label) for row, label in zip(x, y))
        left, right = Counter(), Counter(y)
        for size in range(1, len(rows)):
            (value, label), following = rows[size - 1], rows[size][0]
            left[label] += 1
            right[label] -= 1
            purity = sum(n * n for n in left.values()) / size
            purity += sum(n * n for n in right.values()) / (len(rows) - size)
            if value < following and purity >= best:
                best, split = purity, (feature, value + (following - value) / 2)
    return split
