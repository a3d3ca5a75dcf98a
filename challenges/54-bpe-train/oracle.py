import numpy as np


def train_bpe(text, num_merges):
    # With one character for each token, str.replace does the merging.
    tokens = text.encode("utf-8").decode("latin-1")
    merges = []
    while len(merges) < num_merges and len(tokens) > 1:
        ids = [ord(token) for token in tokens]
        pairs, counts = np.unique(np.column_stack([ids[:-1], ids[1:]]), axis=0, return_counts=True)
        left, right = pairs[counts.argmax()].tolist()
        tokens = tokens.replace(chr(left) + chr(right), chr(256 + len(merges)))
        merges.append((left, right))
    return merges
