def chunk(tokens, size, overlap):
    """Return a list of chunks of up to size tokens. Neighbours share overlap tokens."""
    pass
