from itertools import pairwise


def bpe_encode(text, merges):
    new_ids = {(left, right): 256 + rank for rank, (left, right) in enumerate(merges)}
    ids = list(text.encode("utf-8"))
    while True:
        found = [(new_ids[pair], i) for i, pair in enumerate(pairwise(ids)) if pair in new_ids]
        if not found:
            return ids
        new_id, i = min(found)
        ids[i : i + 2] = [new_id]
