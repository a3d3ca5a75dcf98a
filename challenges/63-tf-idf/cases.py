from judge.kit import Example

examples = [
    Example(
        "The columns are `cat`, `dog` and `the`. Being in both documents, `the` has an idf of 1, "
        "against about 1.41 for each animal.",
        documents=[["the", "cat"], ["the", "dog"]],
    ),
    Example(
        "With one document every idf is 1. The counts of `no` and `yes`, 3 and 4, are just divided "
        "by their length, 5.",
        documents=[["yes", "no", "yes", "no", "yes", "no", "yes"]],
    ),
    Example(
        "Saying it twice changes nothing once the row is normalized. The empty document keeps its "
        "row.",
        documents=[["tea"], [], ["tea", "tea"], ["milk", "tea"]],
    ),
]

constraints = {
    "`documents` is a list of 1 to 100 lists of strings.": lambda documents: (
        type(documents) is list
        and 1 <= len(documents) <= 100
        and all(type(d) is list and all(type(term) is str for term in d) for d in documents)
    ),
    "A document may be empty, but the vocabulary has from 1 to 200 terms.": (
        lambda documents: 1 <= len(set().union(*documents)) <= 200
    ),
}

WORDS = ["ant", "bee", "cow", "dog", "eel", "fox", "gnu", "hen", "jay", "owl", "pig", "yak"]


def cases(draw):
    def case(pattern, words=None):
        """A letter stands for a term, in alphabetical order, and a bar ends a document."""
        terms = dict(zip("abcdef", words or sorted(draw.sample(WORDS, 6))))
        return dict(documents=[[terms[c] for c in document] for document in pattern.split("|")])

    def jumble(count, longest, terms):
        documents = (draw.choices(terms, k=draw.randint(1, longest)) for _ in range(count))
        return case("|".join(map("".join, documents)))

    word = draw.choice(WORDS)
    yield "one shared term", case("ab|ac")
    yield "one document", case("abbc")
    yield "one term", case("a")
    yield "one term in several documents", case("a|aaa")
    yield "nothing in common", case("ab|cdd")
    yield "a term in every document", case("ab|ac|acd")
    yield "repeats count once towards df", case("aaab|bc")
    yield "one term many times", case("a" * draw.size(8, 15) + "b|bc")
    yield "terms first seen out of order", case("dbb|cad")
    yield "identical documents", case("ab|ab|bc")
    yield "same terms in another order", case("abc|cba|b")
    yield "a document said twice over", case("ab|abab|b")
    yield "an empty document first", case("|ab|b")
    yield "an empty document last", case("abb|ac|")
    yield "only one document has terms", case("|aab|")
    yield "very unequal lengths", case("c|abacabdabbe")
    yield "more documents than terms", case("a|ab|b|abb|a")
    yield "capitals make another term", case("ab|bcc", [word.title(), word, "zebra"])
    yield "capitals sort first", case("bab|b", ["Zebra", word])
    yield "one-letter terms", case("abc|cb|c", ["a", "i", word])
    yield "one term inside another", case("ab|bc|c", [word, word + "s", "zoo"])
    yield "digits and punctuation", case("cba|cdd", ["10", "9", "?", word])
    yield "a larger collection", jumble(draw.size(6, 9), 6, "aaabbcdef")
