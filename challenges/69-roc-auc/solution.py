from bisect import bisect_left, bisect_right


def roc_auc(y_true, scores):
    positives = [score for label, score in zip(y_true, scores) if label == 1]
    negatives = sorted(score for label, score in zip(y_true, scores) if label == 0)
    wins = 0.0
    for score in positives:
        below = bisect_left(negatives, score)
        tied = bisect_right(negatives, score) - below
        wins += below + tied / 2
    return wins / (len(positives) * len(negatives))
