from judge.kit import Example, is_integer

examples = [
    Example(
        "Each chunk starts 3 tokens after the last and repeats one of its tokens. The final chunk "
        "is short.",
        tokens=["the", "key", "is", "under", "the", "blue", "flower", "pot"],
        size=4,
        overlap=1,
    ),
    Example(
        "The second chunk reaches the end. A third, starting at 14, would hold nothing new.",
        tokens=[10, 11, 12, 13, 14, 15],
        size=4,
        overlap=2,
    ),
    Example(
        "A document that is no longer than the overlap still needs its one chunk.",
        tokens=["hello", "world"],
        size=5,
        overlap=3,
    ),
]

constraints = {
    "`tokens` is a list of up to 1,000 ids or strings. It may be empty, or have repeats.": (
        lambda tokens: (
            type(tokens) is list
            and len(tokens) <= 1000
            and all(type(token) is str or is_integer(token) for token in tokens)
        )
    ),
    "`size` is a whole number from 1 to 1,000.": lambda size: is_integer(size, 1, 1000),
    "`overlap` is a whole number from 0 to `size - 1`.": (
        lambda size, overlap: is_integer(overlap, 0, size - 1)
    ),
}

WORDS = ["red", "fox", "ran", "far", "over", "the", "old", "wall", "and", "hid"]


def cases(draw):
    def given(tokens, size, overlap):
        return dict(tokens=tokens, size=size, overlap=overlap)

    def case(n, size, overlap):
        first = draw.randint(1, 60)
        return given(list(range(first, first + n)), size, overlap)

    yield "no overlap, exact fit", case(3 * draw.size(2, 4), 3, 0)
    yield "no overlap, short last chunk", case(3 * draw.size(1, 4) + 2, 3, 0)
    yield "overlap, exact fit", case(3 * draw.size(2, 4) + 1, 4, 1)
    yield "overlap, short last chunk", case(3 * draw.size(1, 4) + 3, 4, 1)
    yield "one new token in the last chunk", case(3 * draw.size(1, 4) + 3, 5, 2)
    yield "half overlap", case(2 * draw.size(3, 6), 4, 2)
    yield "overlap of more than half", case(2 * draw.size(3, 6), 5, 3)
    yield "largest possible overlap", case(draw.size(5, 8), 3, 2)
    yield "empty document", case(0, draw.randint(3, 99), 2)
    yield "empty document, no overlap", case(0, draw.randint(1, 99), 0)
    yield "one token", case(1, 3, 1)
    yield "shorter than the overlap", case(2, 6, 4)
    yield "as long as the overlap", case(3, 5, 3)
    yield "one token short of a chunk", case(4, 5, 2)
    yield "exactly one chunk", case(4, 4, 2)
    yield "one token more than a chunk", case(5, 4, 1)
    yield "chunks of one token", case(draw.size(2, 5), 1, 0)
    yield "size far beyond the document", case(3, 512, 64)
    yield "words", given(draw.sample(WORDS, 7), 3, 1)
    yield "identical chunks", given([draw.randint(1, 99)] * 7, 3, 1)
    yield "the last token also comes earlier", given(draw.sample(range(50), 2) * 4, 3, 1)
    yield "token 0 is not padding", given([0, draw.randint(1, 99), 0, 0, 0], 2, 0)
    yield "a longer document", case(draw.size(30, 45), 10, 3)
