def reciprocal_rank_fusion(rankings, k=60):
    """Return (id, score) pairs for every document in any ranking, highest score first."""
    pass
