def bpe_encode(text, merges):
    """Return the token ids of text. merges[r] is a (left, right) pair that becomes 256 + r."""
    pass
