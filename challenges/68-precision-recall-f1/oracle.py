from sklearn.metrics import precision_recall_fscore_support


def precision_recall_f1(y_true, y_pred):
    scores = precision_recall_fscore_support(y_true, y_pred, average="binary", zero_division=0)
    return [float(score) for score in scores[:3]]
