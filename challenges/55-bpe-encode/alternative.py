def bpe_encode(text, merges):
    # Replay training: one sweep for each merge, in order.
    ids = list(text.encode())
    for new_id, (left, right) in enumerate(merges, 256):
        stack = []
        for token in ids:
            if token == right and stack[-1:] == [left]:
                stack[-1] = new_id
            else:
                stack.append(token)
        ids = stack
    return ids
