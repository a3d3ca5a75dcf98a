from judge.kit import Mistake

mistakes = [
    Mistake(
        "leftmost-first",
        "The leftmost pair that can merge goes first, whatever its rank. Look along the whole list "
        "for the lowest rank before you merge anything.",
        {"min(found)": "found[0]"},
    ),
    Mistake(
        "highest-rank-first",
        "The latest merge goes first. The earliest one, with the lowest rank, has first claim.",
        {"min(found)": "max(found, key=lambda f: f[0])"},
        {"min(found)": "max(found)"},
    ),
    Mistake(
        "most-frequent-first",
        "The pair that is commonest in this text goes first. Counting belongs to training: when "
        "encoding, only the order of `merges` matters.",
        {"min(found)": "min(found, key=lambda f: (-sum(g[0] == f[0] for g in found), f))"},
        {"min(found)": "max(found, key=lambda f: sum(g[0] == f[0] for g in found))"},
    ),
    Mistake(
        "longest-match",
        "Taking the longest token that fits at each position is WordPiece's rule, and cuts text "
        "differently. BPE builds tokens up from pairs, in order of rank.",
        """
        def bpe_encode(text, merges):
            vocabulary = [bytes([b]) for b in range(256)]
            for left, right in merges:
                vocabulary.append(vocabulary[left] + vocabulary[right])
            rest, ids = text.encode(), []
            while rest:
                token = max(filter(rest.startswith, vocabulary), key=len)
                ids.append(vocabulary.index(token))
                rest = rest[len(token):]
            return ids
        """,
    ),
    Mistake(
        "one-occurrence",
        "Each merge is used only once. A pair that occurs several times must be merged everywhere.",
        {"= [new_id]": "= [new_id]\n        del new_ids[merges[new_id - 256]]"},
    ),
    Mistake(
        "bytes-only",
        "Only pairs of bytes get merged. A new token can be half of another pair, so look at the "
        "neighbours again after every merge.",
        {"if pair in new_ids]": "if pair in new_ids and max(pair) < 256]"},
    ),
    Mistake(
        "from-the-right",
        "A run of equal tokens is merged from the right. Start on the left, so that `a a a` "
        "becomes `aa a`.",
        {"min(found)": "min(found, key=lambda f: (f[0], -f[1]))"},
    ),
    Mistake(
        "code-points",
        "Characters beyond ASCII start as one code point each, as `ord` gives them. The merges are "
        "over UTF-8 bytes, so begin with `text.encode()`.",
        {'list(text.encode("utf-8"))': "[ord(c) for c in text]"},
    ),
    Mistake(
        "wrong-new-id",
        "Merged tokens get the wrong ids. The bytes take 0 to 255, so `merges[r]` makes `256 + r`.",
        {"256 + rank": "rank"},
        {"256 + rank": "255 + rank"},
        {"256 + rank": "257 + rank"},
    ),
    Mistake(
        "one-merge-per-rule",
        "Encoding stops after as many merges as there are rules, but one rule can apply in many "
        "places. Go on until no pair of neighbours is in `merges`.",
        {"while True:": "for _ in merges:", "= [new_id]": "= [new_id]\n    return ids"},
    ),
]
