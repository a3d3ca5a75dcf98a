from judge.kit import Example, is_integer

examples = [
    Example(
        "`ab`, the bytes 97 and 98, occurs three times and becomes 256. The text is now "
        "`256 c 256 c 256`, where two pairs tie. `(99, 256)` has the smaller first id.",
        text="abcabcab",
        num_merges=2,
    ),
    Example(
        "Merging from the left gives `256 a`, and merging that leaves a single token. Training "
        "stops after two merges of the five.",
        text="aaa",
        num_merges=5,
    ),
    Example(
        "`é` is two bytes in UTF-8, 195 and 169. The first merge goes on putting the letter back "
        "together.",
        text="été",
        num_merges=1,
    ),
]

constraints = {
    "`text` is a string of up to 2,000 bytes in UTF-8. It may be empty.": (
        lambda text: type(text) is str and len(text.encode()) <= 2000
    ),
    "`num_merges` is a whole number from 0 to 200.": (
        lambda num_merges: is_integer(num_merges, 0, 200)
    ),
}

WORDS = ["low", "lower", "lowest", "new", "newer", "newest", "wide", "wider", "slow", "slower"]


def cases(draw):
    def case(text, num_merges):
        return dict(text=text, num_merges=num_merges)

    def spelled(pattern, num_merges):
        """The pattern in other letters, which keep their alphabetical order."""
        letters = "".join(sorted(draw.sample("abcdefghijklmnopqrstuvwxyz", 5)))
        return case(pattern.translate(str.maketrans("abcde", letters)), num_merges)

    def jumble(pieces, low, high, gap=""):
        return gap.join(draw.choices(pieces, k=draw.size(low, high)))

    yield "one clear winner", spelled("acdbcd", 1)
    yield "no merges", spelled("abab", 0)
    yield "empty text", case("", draw.randint(1, 99))
    yield "one byte", spelled("c", 3)
    yield "two bytes", spelled("db", 1)
    yield "a merged token merges again", spelled("abcdabceabc", 2)
    yield "two merged tokens merge", spelled("abcdabcd", 3)
    yield "order within a pair matters", spelled("babcba", 1)
    yield "tie on the count", spelled("dcdcbaba", 1)
    yield "tie on the first id too", spelled("adacab", 1)
    yield "tie decided by the first id", spelled("bcae", 1)
    yield "tie between a byte and a merged token", spelled("abeabeab", 2)
    yield "overlaps are counted", spelled("abcccc" + "ab", 1)
    yield "three in a row", spelled("bbb", 2)
    yield "a run of even length", spelled("a" * 8, 3)
    yield "a run of odd length", spelled("a" * 7 + "b", 4)
    yield "pair at the very end", spelled("edcd" + "cd", 3)
    yield "last token is left over", spelled("cdcda", 3)
    yield "a merge destroys the runner-up", spelled("abcabcabded", 3)
    yield "every pair occurs once", spelled("ebdac", 3)
    yield "runs out of pairs", spelled("abab", draw.randint(5, 9))
    yield "pairs cross spaces", spelled("a b a b a", 3)
    yield "whitespace at both ends", spelled("  a\n\n\nb ", 3)
    yield "capitals are other bytes", spelled("AbAbabA", 2)
    yield "two-byte letters", case(jumble("éñüß", 3, 6), 3)
    yield "three-byte characters", case(jumble("日本語", 2, 5), 4)
    yield "one emoji", case(chr(draw.randint(0x1F600, 0x1F637)), 5)
    yield "digits", case(jumble(["1", "11", "12", "21"], 5, 10), 4)
    yield "related words", case(jumble(WORDS, 6, 12, " "), 10)
    yield "many merges", case(jumble("abc", 30, 60), 20)
