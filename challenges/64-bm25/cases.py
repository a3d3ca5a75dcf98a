from judge.kit import Example, is_number

examples = [
    Example(
        "Both documents are of average length, so one occurrence scores just the idf, which is "
        "ln 2 here.",
        documents=[["sea", "otter"], ["sea", "lion"]],
        query=["otter"],
    ),
    Example(
        "Three occurrences earn only about 1.57 times as much as one. No number of them would "
        "earn more than `k1 + 1` = 2.2 times.",
        documents=[["otter", "otter", "otter"], ["one", "sea", "otter"], ["a", "sea", "lion"]],
        query=["otter"],
    ),
    Example(
        "Each document has `otter` once, and the shorter one wins. No document has `facts`, so it "
        "adds nothing.",
        documents=[["otter"], ["we", "once", "saw", "an", "otter"]],
        query=["otter", "facts"],
    ),
]


def is_terms(value):
    return type(value) is list and all(type(term) is str for term in value)


constraints = {
    "`documents` is a list of lists of strings. Some may be empty, but not all.": (
        lambda documents: (
            type(documents) is list and all(map(is_terms, documents)) and any(documents)
        )
    ),
    "`query` is a list of up to 50 strings. It may be empty.": (
        lambda query: is_terms(query) and len(query) <= 50
    ),
    "`k1` is from 0 to 100 and defaults to 1.2. `b` is from 0 to 1 and defaults to 0.75.": (
        lambda k1, b: is_number(k1, 0, 100) and is_number(b, 0, 1)
    ),
}

WORDS = ["oak", "elm", "ash", "fir", "yew", "bay", "fig", "ivy", "pine", "lime", "pear", "palm"]


def cases(draw):
    def case(pattern, query, words=None, **settings):
        """A letter stands for a term, and a bar ends a document."""
        terms = dict(zip("abcdef", words or draw.sample(WORDS, 6)))
        documents = [[terms[c] for c in document] for document in pattern.split("|")]
        return dict(documents=documents, query=[terms[c] for c in query], **settings)

    def jumble(count):
        documents = (draw.choices("aaabbcdef", k=draw.randint(1, 7)) for _ in range(count))
        return "|".join(map("".join, documents))

    word = draw.choice(WORDS)
    yield "one match", case("bc|ab|cd", "a")
    yield "a rare term and a common one", case("bc|ab|bd", "ab")
    yield "one document", case("aab", "a")
    yield "a term in every document", case("ab|a|cab", "a")
    yield "a term in exactly half", case("a|b|ac|c", "a")
    yield "repetition saturates", case("ab|" + "a" * draw.size(6, 14) + "|c", "a")
    yield "short and long documents", case("abcdef|a|bc", "a")
    yield "repeats count towards the length", case("abbbb|ac", "a")
    yield "identical documents", case("ab|ab|c", "a")
    yield "a repeated query term", case("ab|bcc|c", "aba")
    yield "a query term that no document has", case("ab|bcd", "ea")
    yield "nothing matches", case("ab|c", "de")
    yield "empty query", case("ab|c", "")
    yield "an empty document", case("aab||bc", "ab")
    yield "capitals don't match", case("ac|bbc", "a", [word, word.title(), "tree"])
    yield "part of a term doesn't match", case("bc|a|b", "a", [word, word + "s", "tree"])
    yield "small k1", case("aab|a|bc", "ab", k1=draw.number(0.2, 0.6))
    yield "large k1", case("aaab|ac|c", "a", k1=draw.number(5, 20))
    yield "k1 is 0", case("aaab|a|bc", "ab", k1=0.0)
    yield "b is 0", case("abcd|aa|c", "a", b=0.0)
    yield "b is 1", case("ab|abab|c", "a", b=1.0)
    yield "b is 1, with an empty document", case("ab||a", "a", b=1.0)
    k1, b = draw.number(1.4, 2), draw.number(0.2, 0.45)
    yield "both settings changed", case("aabc|b|cd", "ac", k1=k1, b=b)
    yield "a larger collection", case(jumble(draw.size(6, 10)), "ace")
