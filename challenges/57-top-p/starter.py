def top_p_filter(probs, p):
    """Return probs with every token outside the nucleus at 0, and the rest adding up to 1."""
    pass
