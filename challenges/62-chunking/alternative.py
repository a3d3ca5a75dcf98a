def chunk(tokens, size, overlap):
    # One token at a time: a new chunk opens only when a token has nowhere to go.
    chunks = []
    for token in tokens:
        if not chunks:
            chunks.append([])
        elif len(chunks[-1]) == size:
            chunks.append(chunks[-1][size - overlap :])
        chunks[-1].append(token)
    return chunks
