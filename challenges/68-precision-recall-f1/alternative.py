def precision_recall_f1(y_true, y_pred):
    # All three compare the overlap of two sets with their sizes.
    real = {i for i, label in enumerate(y_true) if label}
    flagged = {i for i, label in enumerate(y_pred) if label}
    both = len(real & flagged)
    if not both:
        return [0, 0, 0]
    return [both / len(flagged), both / len(real), 2 * both / (len(real) + len(flagged))]
