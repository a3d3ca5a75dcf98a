from judge.kit import Example, is_integer, is_vector

examples = [
    Example(
        "The only relevant result is third, where it is divided by log₂ 4 = 2. In first place it "
        "would have kept its full value.",
        relevances=[0, 0, 1],
        k=3,
    ),
    Example(
        "The top two are in the right order, but the best result was left in fourth place. The "
        "ideal top two is `[3, 2]`, taken from the whole list.",
        relevances=[2, 1, 0, 3],
        k=2,
    ),
    Example(
        "These results are mediocre, but no order of them would be better. `k` may reach past the "
        "end of the list.",
        relevances=[1, 1, 0],
        k=10,
    ),
    Example("Nothing is relevant, so the ideal is 0, and so is the score.", relevances=[0, 0], k=2),
]

constraints = {
    "`relevances` is a list of one or more numbers from 0 to 100. They needn't be whole.": (
        lambda relevances: is_vector(relevances, None, 0, 100)
    ),
    "`k` is a whole number from 1 to 1,000.": lambda k: is_integer(k, 1, 1000),
}


def cases(draw):
    def case(relevances, k=None):
        return dict(relevances=relevances, k=k or len(relevances))

    def grades(n):
        return draw.sample(range(n + 4), n)

    a, b, c, d = sorted(draw.sample(range(1, 10), 4), reverse=True)
    yield "whole list", case([b, a, 0, c])
    yield "ideal order", case([a, b, c, 0])
    yield "worst order", case([0, c, b, a])
    yield "top two swapped", case([b, a, c])
    yield "last two swapped", case([a, b, d, c])
    yield "cut in the middle", case(grades(draw.size(5, 8)), 3)
    yield "best result below the cut", case([b, c, 0, a], 2)
    yield "disorder only below the cut", case([a, b, 0, d, c], 2)
    yield "nothing relevant above the cut", case([0, 0, a, c], 2)
    yield "only hit exactly at the cut", case([0, 0, b, 0], 3)
    yield "k of one", case([c, a, b], 1)
    yield "k one short of the length", case([d, b, c, a], 3)
    yield "k past the end", case([c, 0, a], draw.randint(4, 20))
    yield "one result", case([a])
    yield "one irrelevant result", case([0], draw.randint(1, 50))
    yield "nothing relevant", case([0] * draw.size(3, 6), draw.randint(1, 9))
    yield "all equally relevant", case([b] * 4, 3)
    yield "repeated grades", case([c, a, c, a, a], 4)
    yield "binary relevance", case([0, *draw.sample([0, 0, 1, 1, 1], 5)], 4)
    yield "fractional grades", case([0.0, *draw.vector(3, 0.1, 3)], 3)
    yield "tiny grades", case([0.0, *draw.vector(2, 0.00001, 0.0001)])
    yield (
        "top ten of a longer list",
        case([draw.randint(0, 3) for _ in range(draw.size(12, 24))], 10),
    )
