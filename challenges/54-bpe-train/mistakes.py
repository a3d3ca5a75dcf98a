from judge.kit import Mistake

BEST = "min(counts, key=lambda pair: (-counts[pair], pair))"
COUNT = "Counter(pairwise(ids))"

mistakes = [
    Mistake(
        "code-points",
        "The starting ids are Unicode code points, as `ord` gives them. Use the UTF-8 bytes: `é` "
        "is two tokens, and nothing starts above 255.",
        {'list(text.encode("utf-8"))': "[ord(c) for c in text]"},
    ),
    Mistake(
        "first-seen-wins",
        "Ties go to the pair that comes first in the text, which is what `max` and `most_common` "
        "do. They should go to the pair with the smallest ids.",
        {BEST: "max(counts, key=counts.get)"},
    ),
    Mistake(
        "largest-pair-wins",
        "Ties go to the pair with the largest ids. You want the highest count but the lowest pair, "
        "so take the minimum of `(-count, pair)`.",
        {BEST: "max(counts, key=lambda pair: (counts[pair], pair))"},
    ),
    Mistake(
        "overlaps-not-counted",
        "Overlapping occurrences are counted only once, as `str.count` would. Count a pair at "
        "every position, so that `a a a` holds `(a, a)` twice.",
        {COUNT: "{p: len(ids) - len(merge(ids, p, -1)) for p in pairwise(ids)}"},
    ),
    Mistake(
        "counted-once",
        "The pairs all come from counts of the original bytes. Apply each merge and count again, "
        "so that new tokens can form pairs of their own.",
        """
        from collections import Counter

        def train_bpe(text, num_merges):
            ids = text.encode()
            counts = Counter(zip(ids, ids[1:]))
            return sorted(counts, key=lambda pair: (-counts[pair], pair))[:num_merges]
        """,
    ),
    Mistake(
        "wrong-new-id",
        "New tokens get the wrong ids. The first merge creates 256 and each later one the next "
        "number, whichever bytes the text happens to use.",
        {"256 + len(merges)": "257 + len(merges)"},
        {"256 + len(merges)": "255 + len(merges)"},
        {"256 + len(merges)": "256"},
        {"256 + len(merges)": "max(ids) + 1"},
    ),
    Mistake(
        "last-token-lost",
        "Merging drops the last token of the text, unless it is part of the pair. A loop that "
        "stops at `len(ids) - 1` still has that token to copy.",
        {"i < len(ids)": "i < len(ids) - 1"},
    ),
    Mistake(
        "stops-at-single-counts",
        "Training stops once no pair occurs twice. That is sensible in practice, but here it goes "
        "on for as long as there is any pair.",
        {
            "        ids = merge": "        if counts[best] < 2:\n            break\n"
            "        ids = merge"
        },
    ),
    Mistake(
        "no-pairs-left",
        "Your code looks for the best pair when there are none. Stop as soon as fewer than two "
        "tokens remain.",
        {" and len(ids) >= 2": ""},
    ),
]
