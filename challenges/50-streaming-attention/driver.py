import math


def lend(blocks):
    for block in blocks:
        keys, values = ([list(row) for row in matrix] for matrix in block)
        rows = keys + values
        yield keys, values
        # The block's turn in fast memory is over.
        for row in rows:
            row[:] = [math.nan] * len(row)


def drive(streaming_attention, q, blocks):
    return streaming_attention(q, lend(blocks))
