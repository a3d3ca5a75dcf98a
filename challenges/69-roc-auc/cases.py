from judge.kit import Example, is_integer, is_vector

examples = [
    Example(
        "Two positives and two negatives make four pairs. Only the positive at 0.4 and the "
        "negative at 0.7 are the wrong way round.",
        y_true=[1, 0, 1, 0],
        scores=[0.9, 0.7, 0.4, 0.2],
    ),
    Example(
        "Every score is below 0.5, so that threshold would miss the positive. The ranking is "
        "perfect all the same, and the ranking is all that counts.",
        y_true=[0, 1, 0],
        scores=[0.01, 0.03, 0.02],
    ),
    Example(
        "The positive beats one negative, ties with two and loses to none: (1 + ½ + ½) / 3. The "
        "order of the tied items in the list makes no difference.",
        y_true=[0, 1, 0, 0],
        scores=[0.5, 0.5, 0.5, 0.25],
    ),
]

constraints = {
    "`y_true` is a list of up to 1,000 labels, each 0 or 1, with at least one of each.": (
        lambda y_true: (
            type(y_true) is list
            and len(y_true) <= 1000
            and all(is_integer(label) for label in y_true)
            and set(y_true) == {0, 1}
        )
    ),
    "`scores` has one number for each label, between −1,000,000 and 1,000,000.": (
        lambda y_true, scores: is_vector(scores, len(y_true))
    ),
}


def cases(draw):
    def ranked(pattern, low=1, high=99, unit=100, shuffle=True):
        """Labels from the lowest score to the highest. Those between two spaces are tied."""
        groups = pattern.split()
        levels = sorted(draw.sample(range(low, high), len(groups)))
        items = [(int(c), level / unit) for group, level in zip(groups, levels) for c in group]
        if shuffle:
            draw.shuffle(items)
        return dict(y_true=[c for c, _ in items], scores=[score for _, score in items])

    def mixed(positives, negatives):
        return " ".join(draw.sample("1" * positives + "0" * negatives, positives + negatives))

    def tied(pattern, shuffle=True):
        return ranked(pattern, 0, 64, 4, shuffle)

    yield "perfect ranking", ranked("0 0 1 1 1")
    yield "perfectly backwards", ranked("1 1 0 0 0")
    yield "one pair out of order", ranked("0 0 1 0 1")
    yield "worse than chance", ranked("1 0 1 0 0")
    yield "two items", ranked("0 1")
    yield "already sorted", ranked("0 1 0 1 1", shuffle=False)
    yield "negative at the top", ranked("0 1 1 1 0")
    yield "positive at the bottom", ranked("1 0 0 1 1")
    yield "one positive", ranked(mixed(1, draw.size(4, 12)))
    yield "one negative", ranked(mixed(draw.size(4, 12), 1))
    yield "all scores equal", tied("01001")
    yield "tie, positive listed first", tied("0 10", shuffle=False)
    yield "tie, negative listed first", tied("0 01", shuffle=False)
    yield "tie at the bottom", tied("110 0 1")
    yield "tie at the top", tied("0 1 0011")
    yield "ties within one class", tied("00 11 0 111")
    yield "several tied groups", tied("0001 011 00111")
    yield "hard predictions as scores", ranked("0001 011", 0, 2, 1)
    yield "logits as scores", ranked("0 1 0 0 1 1", -90, 90, 10)
    yield "all scores negative", ranked("0 1 0 1", -90, -1, 10)
    yield "huge scores", ranked("0 1 1 0 1", 1000, 900000, 1)
    yield "close is not tied", ranked("0 1 0 1", 1, 9, 1e13)
    yield "longer list", ranked(mixed(draw.size(5, 11), draw.size(7, 17)))
