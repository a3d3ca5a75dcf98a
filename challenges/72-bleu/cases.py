from judge.kit import Example, is_integer

examples = [
    Example(
        "With one word changed, 5 of 6 words match, 3 of 5 pairs, 2 of 4 triples and 1 of 3 runs "
        "of four. The lengths are equal, so the score is the fourth root of their product, 1/12.",
        candidate=["the", "dog", "slept", "on", "a", "rug"],
        references=[["the", "dog", "slept", "on", "the", "rug"]],
    ),
    Example(
        'Clipping. No single reference has "no" more than twice, so only two of the four count.',
        candidate=["no", "no", "no", "no"],
        references=[["no", "no", "thanks"], ["no", "thank", "you"]],
        max_n=1,
    ),
    Example(
        "Both precisions are perfect, but the candidate is half as long as the reference. The "
        "brevity penalty leaves 1/e.",
        candidate=["it", "rains"],
        references=[["it", "rains", "all", "day"]],
        max_n=2,
    ),
    Example(
        "Every word is right, but no pair is. One precision of 0 makes the whole score 0.",
        candidate=["man", "bites", "dog"],
        references=[["dog", "bites", "man"]],
        max_n=2,
    ),
]


def is_tokens(value, least):
    return type(value) is list and least <= len(value) <= 200 and all(type(t) is str for t in value)


constraints = {
    "`candidate` is a list of up to 200 strings, and may be empty.": (
        lambda candidate: is_tokens(candidate, 0)
    ),
    "`references` holds one or more lists of 1 to 200 strings.": (
        lambda references: (
            type(references) is list and references and all(is_tokens(r, 1) for r in references)
        )
    ),
    "`max_n` is a whole number from 1 to 6, and defaults to 4.": lambda max_n: is_integer(
        max_n, 1, 6
    ),
}

WORDS = "ant bee cat dog eel fox gnu hen jay owl pig ram yak elk cod bat"


def cases(draw):
    def case(candidate, *references, **given):
        """Each letter stands for a word, which is drawn afresh for every test."""
        words = dict(zip("abcdefghijklmnop", draw.sample(WORDS.split(), 16)))
        words["A"] = words["a"].title()
        candidate, *references = ([words[c] for c in text] for text in (candidate, *references))
        return dict(candidate=candidate, references=references) | given

    yield "exact match", case("abcde", "abcde")
    yield "last word wrong", case("abcdp", "abcde")
    yield "middle word wrong", case("abcdpfg", "abcdefg")
    yield "two halves swapped", case("efgabcd", "abcdefg")
    yield "nothing in common", case("abcd", "efgh")
    yield "no run of four matches", case("abcpef", "abcdef")
    yield "empty candidate", case("", "abc")
    yield "candidate shorter than max_n", case("abc", "abc")
    yield "candidate exactly max_n long", case("abcd", "abcde")
    yield "one word", case("a", "ab", max_n=1)
    yield "single words ignore order", case("cbap", "abcd", max_n=1)
    yield "up to pairs", case("abpcd", "abcd", max_n=2)
    yield "up to triples", case("abcpe", "abcde", max_n=3)
    yield "up to runs of five", case("abcdefp", "abcdefg", max_n=5)
    yield "repeated word is clipped", case("aaab", "abc", max_n=1)
    yield "repeats beside a wrong word", case("aaapp", "aab", max_n=1)
    yield "repeated pair is clipped", case("ababab", "ababc", max_n=2)
    yield "overlapping repeats", case("aaaa", "aaab", max_n=2)
    yield "reference repeats more than the candidate", case("abp", "aab", max_n=1)
    yield "clipped by the most generous reference", case("aaaa", "abcd", "aabc", "abce", max_n=1)
    yield "matches from different references", case("abcd", "abef", "ghcd", max_n=2)
    yield "no n-grams across references", case("abcd", "eab", "cdf", max_n=2)
    yield "short candidate is penalized", case("abcde", "abcdefgh")
    yield "long candidate gets no bonus", case("abcdefg", "abcd")
    yield "closest reference is not the shortest", case("abcde", "ab", "abcdef", max_n=2)
    yield "closest reference is not the first", case("abc", "abcdefg", "abcd", max_n=2)
    yield "length tie, longer reference first", case("abc", "abcd", "ab", max_n=2)
    yield "length tie, shorter reference first", case("abc", "ab", "abcd", max_n=2)
    yield "reference shorter than max_n", case("abcde", "e", "abcdp")
    yield "capitals differ", case("Abc", "abc", max_n=2)
    word, other = draw.sample(WORDS.split(), 2)
    resplit = dict(
        candidate=[word, other, "s", "run"], references=[[word[0], word[1:] + other, "s", "run"]]
    )
    yield "same letters, other tokens", resplit | dict(max_n=2)
    spaced = dict(
        candidate=[f"{word} {other}", "s", "run"], references=[[word, f"{other} s", "s", "run"]]
    )
    yield "tokens with spaces in them", spaced | dict(max_n=2)
