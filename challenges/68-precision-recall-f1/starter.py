def precision_recall_f1(y_true, y_pred):
    """Both lists hold 0s and 1s, and 1 is positive. Return (precision, recall, f1)."""
    pass
