def roc_auc(y_true, scores):
    """y_true holds 0s and 1s, and a higher score means more likely 1. Return the area, a float."""
    pass
