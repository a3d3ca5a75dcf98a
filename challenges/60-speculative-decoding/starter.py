def verify_draft(tokens, draft_probs, target_probs, u):
    """Return the accepted ids, followed by one drawn id.

    For n draft tokens, draft_probs has n rows, target_probs has n + 1, and u has n + 1 numbers.
    """
    pass
