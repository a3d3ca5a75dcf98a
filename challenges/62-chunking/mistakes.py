from judge.kit import Mistake

STOP = "if start + size >= len(tokens):"

mistakes = [
    Mistake(
        "redundant-tail",
        "There are chunks at the end that only repeat part of the one before. Stop as soon as a "
        "chunk reaches the last token: `start + size >= len(tokens)`.",
        {STOP: "if False:"},
        {">= len": "> len"},
    ),
    Mistake(
        "tail-dropped",
        "Only full chunks are kept, so the end of the document can never be found. Keep the last "
        "chunk even when it is short.",
        {"0, len(tokens),": "0, len(tokens) - size + 1,"},
        {"0, len(tokens),": "0, max(len(tokens) - size + 1, min(1, len(tokens))),"},
    ),
    Mistake(
        "overlap-ignored",
        "The chunks don't overlap. Move the start on by `size - overlap`, not by `size`.",
        {"size - overlap": "size"},
    ),
    Mistake(
        "overlap-as-stride",
        "The window moves on by `overlap`. That is how many tokens it should keep, so it moves by "
        "`size - overlap`.",
        {"size - overlap": "overlap"},
    ),
    Mistake(
        "last-chunk-slid-back",
        "The last chunk is moved back to make it full, so it overlaps by more than `overlap`. "
        "Leave it short.",
        {
            "tokens[start : start + size]": (
                "tokens[start : start + size] if start + size < len(tokens) else tokens[-size:]"
            )
        },
    ),
    Mistake(
        "short-document-lost",
        "A document with no more than `overlap` tokens gets no chunk. The first chunk has nothing "
        "before it to repeat, so it is always needed.",
        {"0, len(tokens),": "0, len(tokens) - overlap,"},
    ),
    Mistake(
        "empty-chunk",
        "An empty document gives one empty chunk. It should give no chunks: `[]`, not `[[]]`.",
        {"return chunks": "return chunks or [[]]"},
    ),
]
