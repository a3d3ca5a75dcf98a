from judge.kit import Example, is_integer

examples = [
    Example(
        "Two of the three alarms are real, and two of the four real cases are caught. F1 is 4/7, a "
        "little below the plain average of 2/3 and 1/2.",
        y_true=[1, 1, 1, 1, 0, 0],
        y_pred=[1, 1, 0, 0, 1, 0],
    ),
    Example(
        "Flagging everything earns perfect recall for no skill at all. F1 stays near the poor "
        "precision.",
        y_true=[0, 0, 1, 0, 0],
        y_pred=[1, 1, 1, 1, 1],
    ),
    Example(
        "Flagging nothing is 80% accurate here, and scores 0 three times. Precision and F1 would "
        "both be 0 / 0.",
        y_true=[0, 0, 1, 0, 0],
        y_pred=[0, 0, 0, 0, 0],
    ),
]


def is_labels(value):
    return type(value) is list and len(value) > 0 and all(is_integer(v, 0, 1) for v in value)


constraints = {
    "`y_true` is a list of one or more labels, each the whole number 0 or 1.": (
        lambda y_true: is_labels(y_true)
    ),
    "`y_pred` is a list of the same kind and length.": (
        lambda y_true, y_pred: is_labels(y_pred) and len(y_pred) == len(y_true)
    ),
}


def cases(draw):
    def case(tp=0, fp=0, fn=0, tn=0, first=(), last=()):
        pairs = [(1, 1)] * tp + [(0, 1)] * fp + [(1, 0)] * fn + [(0, 0)] * tn
        draw.shuffle(pairs)
        pairs = [*first, *pairs, *last]
        return dict(y_true=[t for t, _ in pairs], y_pred=[p for _, p in pairs])

    def few():
        return draw.randint(1, 3)

    yield "all four outcomes", case(few(), 1, 2, few())
    yield "precision above recall", case(2, 1, 2 + few(), 1)
    yield "recall above precision", case(2, 2 + few(), 1, 1)
    yield "precision equals recall", case(few(), 2, 2, 1)
    yield "perfect predictions", case(tp=few(), tn=few())
    yield "every prediction wrong", case(fp=few(), fn=few())
    yield "no hits, some right negatives", case(fp=1, fn=few(), tn=few())
    yield "no false alarms", case(tp=few(), fn=few(), tn=1)
    yield "no misses", case(tp=few(), fp=few(), tn=1)
    yield "everything flagged", case(tp=few(), fp=few())
    yield "nothing flagged", case(fn=few(), tn=few())
    yield "no real positives", case(fp=few(), tn=few())
    yield "no real negatives", case(tp=few(), fn=few())
    yield "zeros in both lists", case(tn=draw.randint(6, 14))
    yield "ones in both lists", case(tp=draw.randint(2, 9))
    yield "one item, a hit", case(tp=1)
    yield "one item, a miss", case(fn=1)
    yield "one item, a false alarm", case(fp=1)
    yield "only hit comes first", case(fp=few(), fn=1, first=[(1, 1)])
    yield "only hit comes last", case(fp=1, fn=few(), last=[(1, 1)])
    yield "rare positives", case(1, 2, 1, draw.size(12, 24))
    yield "rare negatives", case(draw.size(12, 24), 1, 2, 1)
