from blocks.softmax import softmax


def route(logits, k, capacity):
    """logits is [token][expert]. Return, for each token, a list of (expert, weight) pairs."""
    pass
