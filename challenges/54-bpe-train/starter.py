def train_bpe(text, num_merges):
    """Return the merged pairs in order, as (left, right) ids. Merge i creates token 256 + i."""
    pass
