import math

from judge.kit import Example, is_vector

examples = [
    Example(
        "−1.3863 is about ln ¼. A model that gives every token one chance in four is as unsure as "
        "a four-sided die, and has a perplexity of about 4.",
        log_probs=[[-1.3863, -1.3863, -1.3863]],
    ),
    Example(
        "Four tokens share a total of −8, so the answer is e². Averaging each sequence first would "
        "give the lone token half of the say, and the answer e³.",
        log_probs=[[-1.0, -1.0, -1.0], [-5.0]],
    ),
    Example(
        "A log probability of 0 is a token predicted with certainty. A model that is always "
        "certain and right scores 1, the lowest possible. The empty sequence adds nothing.",
        log_probs=[[0.0, 0.0], [], [0.0]],
    ),
]

constraints = {
    "`log_probs` is a list of lists of numbers from −100 to 0.": (
        lambda log_probs: (
            type(log_probs) is list and all(is_vector(s, len(s), -100, 0) for s in log_probs)
        )
    ),
    "A sequence may be empty, but there is at least one token in all.": (
        lambda log_probs: any(log_probs)
    ),
}


def cases(draw):
    def case(*lengths, low=-5, high=-0.1):
        return dict(log_probs=[draw.vector(n, low, high) for n in lengths])

    def given(*sequences):
        return dict(log_probs=list(sequences))

    def easy(n):
        return draw.vector(n, -0.5, -0.01)

    def hard(n):
        return draw.vector(n, -9, -5)

    yield "one token", case(1)
    yield "one sequence", case(draw.size(3, 8))
    yield "equal lengths", case(3, 3)
    yield "longest first", case(4, 2, 1)
    yield "longest last", case(1, 2, 4)
    yield "one token in each sequence", case(1, 1, 1)
    yield "short hard sequence, long easy one", given(hard(1), easy(draw.size(4, 9)))
    yield "short easy sequence, long hard one", given(easy(1), hard(draw.size(4, 9)))
    yield "uniform guessing", given([-math.log(draw.randint(2, 99))] * 3)
    yield "guessing over a large vocabulary", case(2, 3, low=-12, high=-10)
    yield "always certain", given([0.0] * draw.randint(1, 5), [0.0] * draw.randint(1, 5))
    yield "certain tokens still count", given([0.0, *hard(1), 0.0], easy(1))
    yield "zeros at the end are not padding", given([*hard(1), 0.0, 0.0], easy(3))
    yield "nearly certain", case(2, 3, low=-0.002, high=-0.0001)
    yield "one very unlikely token", given([*easy(2), draw.number(-90, -50)], easy(2))
    yield "lowest log probability", given([-100.0, *easy(2)])
    yield "empty sequence first", case(0, 3)
    yield "empty sequences among others", case(2, 0, 1, 0)
    yield "repeated sequences", given(*[easy(2)] * 2, hard(1))
    yield "whole numbers", given(draw.sample(range(-9, 0), 3), [-2])
    yield "product of probabilities underflows", case(draw.size(13, 20), 2, low=-90, high=-60)
    yield "many sequences", case(*(draw.randint(1, 4) for _ in range(draw.size(5, 10))))
