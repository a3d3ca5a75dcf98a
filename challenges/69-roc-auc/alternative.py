def roc_auc(y_true, scores):
    # Trace the curve itself, one distinct threshold at a time, and add up trapezoids.
    area = fpr = tpr = 0.0
    for threshold in sorted(set(scores), reverse=True):
        flagged = [label for label, score in zip(y_true, scores) if score >= threshold]
        x, y = flagged.count(0) / y_true.count(0), flagged.count(1) / y_true.count(1)
        area += (x - fpr) * (y + tpr) / 2
        fpr, tpr = x, y
    return area
