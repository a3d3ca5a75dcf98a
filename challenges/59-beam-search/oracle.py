import numpy as np


def beam_search(next_log_probs, width, max_length, eos):
    # As on a GPU: rows have one length, and a finished row is padded with eos at no cost.
    size = len(next_log_probs([]))
    padding = np.where(np.arange(size) == eos, 0.0, -np.inf)
    rows, scores = np.zeros((1, 0), dtype=int), np.zeros(1)
    for _ in range(max_length):
        steps = [padding if eos in row else next_log_probs(row) for row in rows.tolist()]
        scores = (scores[:, None] + steps).ravel()
        rows = np.column_stack([rows.repeat(size, axis=0), np.arange(len(scores)) % size])
        best = np.lexsort([*rows.T[::-1], -scores])[: min(width, np.isfinite(scores).sum())]
        rows, scores = rows[best], scores[best]
    trimmed = [row[: row.index(eos) + 1] if eos in row else row for row in rows.tolist()]
    return list(zip(trimmed, scores.tolist()))
