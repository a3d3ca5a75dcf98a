import numpy as np


def verify_draft(tokens, draft_probs, target_probs, u):
    # A last draft row of zeros makes the bonus token one more residual.
    p = np.array(target_probs)
    q = np.array([*draft_probs, np.zeros(p.shape[1])])
    guesses = np.arange(len(tokens)), np.array(tokens, dtype=int)
    accepted = int(np.cumprod(u[:-1] < np.minimum(1, p[guesses] / q[guesses])).sum())
    residual = (p - q)[accepted].clip(min=0)
    drawn = np.searchsorted(residual.cumsum() / residual.sum(), u[-1], side="right")
    return [*tokens[:accepted], int(drawn)]
