import tiktoken


def bpe_encode(text, merges):
    vocabulary = [bytes([byte]) for byte in range(256)]
    for left, right in merges:
        vocabulary.append(vocabulary[left] + vocabulary[right])
    ranks = {token: rank for rank, token in enumerate(vocabulary)}
    # This pattern takes the whole text as one piece.
    encoding = tiktoken.Encoding("bpe", pat_str=r"(?s).+", mergeable_ranks=ranks, special_tokens={})
    return encoding.encode(text)
