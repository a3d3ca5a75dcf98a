from judge.kit import Example, is_integer, is_matrix

examples = [
    Example(
        "Experts 2 and 0 rank highest, in that order. Their weights are the softmax of 3 and 2, "
        "and the other logits play no part.",
        logits=[[2.0, -1.0, 3.0, 0.0]],
        k=2,
        capacity=1,
    ),
    Example(
        "All three tokens want expert 0, which has two places. The last is dropped, although its "
        "logit is the highest and expert 1 stands idle.",
        logits=[[1.0, 0.0], [2.0, 0.0], [9.0, 0.0]],
        k=1,
        capacity=2,
    ),
    Example(
        "Token 1 takes expert 1 in the first round, before token 0 can ask for it in the second. "
        "Token 0 keeps a weight of only 0.73. Token 1 also gets expert 2, which nobody else "
        "wants.",
        logits=[[2.0, 1.0, 0.0], [0.0, 2.0, 1.0]],
        k=2,
        capacity=1,
    ),
    Example(
        "Three experts tie for two choices. The lower numbers win, and split the weight evenly.",
        logits=[[0.0, 1.5, 1.5, 1.5]],
        k=2,
        capacity=4,
    ),
]

constraints = {
    "`logits` is a non-empty matrix of numbers between −10,000 and 10,000.": (
        lambda logits: is_matrix(logits, None, None, -10_000, 10_000)
    ),
    "`k` is a whole number from 1 to the number of experts.": (
        lambda logits, k: is_integer(k, 1, len(logits[0]))
    ),
    "`capacity` is a whole number from 1 to 1,000,000.": lambda capacity: is_integer(capacity, 1),
}


def cases(draw):
    def scores(experts, offset=0):
        # Distinct quarters, so that no ranking hangs on rounding.
        return [offset + n / 4 for n in draw.sample(range(-12, 13), experts)]

    def free(tokens, experts, k, capacity, offset=0):
        return dict(logits=[scores(experts, offset) for _ in range(tokens)], k=k, capacity=capacity)

    def ranked(*rankings, k, capacity):
        # Each string lists one token's experts from best to worst.
        logits = []
        for ranking in rankings:
            best_first = sorted(scores(len(ranking)), reverse=True)
            logits.append([best_first[ranking.index(str(e))] for e in range(len(ranking))])
        return dict(logits=logits, k=k, capacity=capacity)

    low, high = draw.exact(-3, -0.25), draw.exact(0.25, 3)
    yield "one token", free(1, 4, 2, 1)
    yield "one expert", free(3, 1, 1, 2)
    yield "one choice each, with room for all", free(3, 4, 1, 3)
    yield "two choices each, with room for all", free(3, 4, 2, 9)
    yield "every expert is chosen", free(2, 3, 3, 2)
    yield "pairs come in order of rank", ranked("3102", "2301", k=3, capacity=2)
    yield "an expert fills exactly", ranked("102", "120", "201", k=1, capacity=2)
    yield "one token too many", ranked("102", "120", "102", k=1, capacity=2)
    yield "first choices go before second choices", ranked("012", "120", k=2, capacity=1)
    yield "second choices go before third choices", ranked("0213", "3120", k=3, capacity=1)
    yield "a dropped token still asks again", ranked("012", "021", k=2, capacity=1)
    yield "a token is turned away everywhere", ranked("210", "210", "210", k=2, capacity=2)
    yield "places stay taken between rounds", ranked("01", "10", "01", k=2, capacity=2)
    eager = [[high + t, low] for t in range(3)]
    yield "earlier tokens beat higher logits", dict(logits=eager, k=1, capacity=1)
    yield "a tie for first place", dict(logits=[[low, high, high]], k=2, capacity=1)
    yield "a tie at the cut", dict(logits=[[low, low, high, low]], k=2, capacity=1)
    yield "all logits equal", dict(logits=[[high] * 3] * 3, k=2, capacity=2)
    yield "all logits negative", free(2, 4, 2, 2, offset=-6)
    yield "logits that overflow exp", free(2, 3, 2, 2, offset=2000)
    yield "logits that underflow exp", free(2, 3, 2, 2, offset=-2000)
    yield "a tiny weight is kept", dict(logits=[[low - 12, high, -20.0]], k=2, capacity=1)
    yield "many experts", free(2, draw.size(6, 8), 3, 1)
    yield "a crowded batch", free(draw.size(6, 9), 4, 2, 3)
    distant = [[low - 3000, high, low - 2000], [low, high - 2000, high]]
    yield "weights that round to 0", dict(logits=distant, k=2, capacity=2)
