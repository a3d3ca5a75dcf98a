def penalize(logits, history, penalty):
    """Return the logits, with each token whose id is in history penalized once."""
    pass
