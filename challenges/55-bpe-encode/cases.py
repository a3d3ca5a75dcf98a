from collections import Counter
from itertools import pairwise

from judge.kit import Example, is_integer

examples = [
    Example(
        "`t h` becomes 256, and `256 e` becomes 257. The `n` is left as its byte, 110.",
        text="then",
        merges=[(116, 104), (256, 101)],
    ),
    Example(
        "Both pairs want the `b`. `(b, c)` was learned first and gets it, although `(a, b)` is "
        "further left.",
        text="abc",
        merges=[(98, 99), (97, 98)],
    ),
    Example(
        "A run merges from the left, so the odd `a` is the last one. No merge covers `é`, which "
        "falls back on its two bytes: no text is ever unknown.",
        text="aaaé",
        merges=[(97, 97)],
    ),
]

constraints = {
    "`text` is a string of up to 1,000 bytes in UTF-8. It may be empty.": (
        lambda text: type(text) is str and len(text.encode()) <= 1000
    ),
    "`merges` is a list of up to 500 different tuples of two ids. It may be empty.": (
        lambda merges: (
            type(merges) is list
            and len(set(merges)) == len(merges) <= 500
            and all(type(pair) is tuple and len(pair) == 2 for pair in merges)
        )
    ),
    "A merge uses only bytes, and tokens made by earlier merges.": lambda merges: all(
        is_integer(token, 0, 255 + rank) for rank, pair in enumerate(merges) for token in pair
    ),
}

oracle_skips = {"same bytes, different pair": "tiktoken looks a pair up by the bytes it spells."}

WORDS = ["the", "then", "there", "other", "he", "her", "here", "heat", "three", "rather"]


def trained(text, count):
    tokens, merges = text.encode().decode("latin-1"), []
    while len(merges) < count and len(tokens) > 1:
        (left, right), _ = Counter(pairwise(tokens)).most_common(1)[0]
        tokens = tokens.replace(left + right, chr(256 + len(merges)))
        merges.append((ord(left), ord(right)))
    return merges


def cases(draw):
    def spelled(text, pairs):
        """The case in other letters. In a pair, a digit is a merged token and `_` is a space."""
        letters = "".join(draw.sample("abcdefghijklmnopqrstuvwxyz", 4))
        table = str.maketrans("abcdA_", letters + letters[0].upper() + " ")
        merges = [
            tuple(256 + int(c) if c.isdigit() else ord(c.translate(table)) for c in pair)
            for pair in pairs.split()
        ]
        return dict(text=text.translate(table), merges=merges)

    def jumble(pieces, low, high, gap=""):
        return gap.join(draw.choices(pieces, k=draw.size(low, high)))

    def learned(text, corpus, count):
        return dict(text=text, merges=trained(corpus, count))

    yield "one merge", spelled("cabd", "ab")
    yield "empty text", spelled("", "ab")
    yield "one byte", spelled("a", "aa")
    yield "no merges", spelled("abc", "")
    yield "no merge applies", spelled("acb", "ab cd")
    yield "the pair reversed", spelled("bab", "ab")
    yield "a pair that occurs three times", spelled("abcabab", "ab")
    yield "unused merges keep their ids", spelled("cdc", "ab bb cd")
    yield "a chain growing rightwards", spelled("abcd", "ab 0c 1d")
    yield "a chain growing leftwards", spelled("abcd", "cd b0 a1")
    yield "two merged tokens merge", spelled("abcda", "ab cd 01")
    yield "rank beats position", spelled("abcd", "bc ab cd")
    yield "rank beats frequency", spelled("ababc", "bc ab")
    yield "rank beats the longest match", spelled("dabc", "da ab 1c")
    yield "a new pair outranks an old one", spelled("abcd", "ab 0c cd")
    yield "same bytes, different pair", spelled("abc", "bc ab 1c")
    yield "three in a row", spelled("aaa", "aa")
    yield "a long run", spelled("a" * draw.choice([7, 11, 15]), "aa 00")
    yield "merges that cross a space", spelled("a b a b", "_b a0")
    yield "whitespace at both ends", spelled("  a\n", "__")
    yield "capitals are other bytes", spelled("Abab", "ab")
    yield "a character with no merge", spelled("ab" + draw.choice("éñ日€"), "ab")
    yield "two-byte letters", learned(jumble("éñü", 3, 6), "ééññü", 3)
    emoji = chr(draw.randint(0x1F601, 0x1F637))
    yield "a token that is part of an emoji", learned(emoji + "😀", "😀", 3)
    yield "the training text itself", learned(text := jumble(WORDS, 3, 6, " "), text, 6)
    yield "unseen text", learned(jumble(WORDS, 4, 8, " "), jumble(WORDS, 12, 16, " "), 12)
    yield "many competing merges", learned(jumble("abc", 20, 40), jumble("abc", 50, 60), 12)
