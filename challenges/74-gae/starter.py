def gae(rewards, values, dones, gamma=0.99, lam=0.95):
    """rewards and dones have T entries, and values has T + 1. Return the T advantages."""
    pass
