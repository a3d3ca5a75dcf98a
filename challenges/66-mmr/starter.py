from blocks.cosine_similarity import cosine_similarity


def mmr(query, documents, k, diversity=0.5):
    """Return the indices of up to k documents, in the order picked. Each document is a vector."""
    pass
