def ratio(part, whole):
    return part / whole if whole else 0.0


def precision_recall_f1(y_true, y_pred):
    pairs = list(zip(y_true, y_pred))
    tp, fp, fn = pairs.count((1, 1)), pairs.count((0, 1)), pairs.count((1, 0))
    precision = ratio(tp, tp + fp)
    recall = ratio(tp, tp + fn)
    return precision, recall, ratio(2 * precision * recall, precision + recall)
