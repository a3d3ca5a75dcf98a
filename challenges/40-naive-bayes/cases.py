from judge.kit import Example, is_integer, is_matrix, is_number

examples = [
    Example(
        "After smoothing, the first word has probability 4/5 in class 0 and 1/5 in class 1. Seeing "
        "it once makes the odds 4 to 1, and seeing it twice 16 to 1.",
        counts=[[3, 0], [0, 3]],
        y=[0, 1],
        queries=[[1, 0], [2, 0]],
    ),
    Example(
        "A query with no words leaves the priors, ln 2/3 and ln 1/3. They count documents, so it "
        "doesn't help class 1 that its one document is long.",
        counts=[[1, 0], [1, 1], [4, 5]],
        y=[0, 0, 1],
        queries=[[0, 0]],
    ),
    Example(
        "Each class has never seen one of the query's words. Without smoothing both would be "
        "impossible; with it, two words for class 0 outweigh one for class 1.",
        counts=[[2, 0, 1], [0, 2, 1]],
        y=[0, 1],
        queries=[[2, 1, 0]],
        alpha=0.5,
    ),
]


def is_counts(table, columns=None):
    return is_matrix(table, None, columns) and all(
        is_integer(v, 0, 10000) for row in table for v in row
    )


constraints = {
    "`counts` has one or more equally long rows of whole numbers from 0 to 10,000.": (
        lambda counts: is_counts(counts)
    ),
    "`y` has one class for each row. The classes are 0, 1, 2 and so on, and none is skipped.": (
        lambda counts, y: (
            type(y) is list
            and len(y) == len(counts)
            and all(is_integer(c, 0, len(set(y)) - 1) for c in y)
        )
    ),
    "`queries` has one or more rows like those of `counts`.": (
        lambda counts, queries: is_counts(queries, len(counts[0]))
    ),
    "`alpha` is from 1e-6 to 1,000, and defaults to 1.": lambda alpha: is_number(alpha, 1e-6, 1000),
}


def cases(draw):
    def table(rows, words, low=0, high=5):
        return [[draw.randint(low, high) for _ in range(words)] for _ in range(rows)]

    def case(y, words, **given):
        return dict(counts=table(len(y), words), y=y, queries=table(1, words, 1, 3)) | given

    def some():
        return draw.randint(2, 9)

    yield "two classes", case([0, 1], 3)
    yield "several documents in each class", case([0, 0, 1, 1], 3)
    yield "three classes", case([0, 1, 2, 1], 4, queries=table(2, 4))
    yield "classes out of order", case([2, 0, 1, 0], 2)
    yield "one class", case([0, 0], 2)
    yield "one common class", case([1, 1, 0, 1, 1], 2)
    yield "several queries", case([0, 1, 0], 3, queries=table(draw.size(3, 5), 3))
    yield "query with no words", case([0, 1, 1], 3, queries=[[0, 0, 0]])
    yield "query repeats one word", case([0, 1, 0], 3, queries=[[0, some(), 0]])
    yield "one word in the vocabulary", case([0, 1, 1], 1)
    yield "word unseen in one class", case([0, 1], 2, counts=[[some(), 0], [some(), some()]])
    yield "word unseen in every class", case([0, 1], 3, counts=[[some(), 0, 1], [10, 0, some()]])
    yield "class with no words", case([0, 1], 2, counts=[[0, 0], [some(), 1]])
    yield "one long document", case([0, 0, 1], 3, counts=table(2, 3) + table(1, 3, 40, 90))
    yield "identical documents", case([0, 1, 0], 3, counts=table(1, 3, 1, 9) * 3)
    yield "alpha below 1", case([0, 1, 1], 3, alpha=draw.number(0.1, 0.6))
    yield "alpha above 1", case([1, 0, 1], 3, alpha=draw.number(2, 9))
    yield "tiny alpha", case([0, 1], 2, counts=[[some(), 0], [0, some()]], alpha=1e-6)
    yield "huge alpha", case([0, 1, 0], 3, alpha=1000.0)
    yield "long query underflows a product", case([0, 1, 1], 3, queries=table(1, 3, 400, 900))
    one_sided = dict(counts=[[20 + some(), 0], [0, some()]], queries=[[400 + some(), 0]])
    yield "one class is all but impossible", case([0, 1], 2, **one_sided)
    yield "larger vocabulary", case([0, 1, 2], draw.size(6, 10))
