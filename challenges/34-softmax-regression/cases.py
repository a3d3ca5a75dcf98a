from judge.kit import Example, is_integer, is_matrix, is_number

examples = [
    Example(
        "Zero weights give each class a probability of 1/2, so the first loss is ln 2. One step "
        "then pulls each class's weights towards its own row and away from the other.",
        x=[[1.0, 0.0], [0.0, 2.0]],
        y=[0, 1],
        classes=2,
        lr=1.0,
        steps=1,
    ),
    Example(
        "Class 0 lies left of the origin and class 1 right of it. The loss falls at every step, "
        "but by less each time: rows that are nearly right have small errors.",
        x=[[-1.0], [2.0]],
        y=[0, 1],
        classes=2,
        lr=1.0,
        steps=3,
    ),
    Example(
        "The feature is always 0, so only the bias can learn, and it learns how common each class "
        "is. Class 2 never occurs, yet it has its weights and a bias, which falls.",
        x=[[0.0], [0.0], [0.0], [0.0]],
        y=[0, 0, 0, 1],
        classes=3,
        lr=0.5,
        steps=2,
    ),
]

constraints = {
    "`x` has 1 to 500 rows of 1 to 20 numbers, each between −1,000 and 1,000.": (
        lambda x: is_matrix(x, low=-1000, high=1000) and len(x) <= 500 and len(x[0]) <= 20
    ),
    "`classes` is a whole number from 2 to 20.": lambda classes: is_integer(classes, 2, 20),
    "`y` has one whole number from 0 to `classes` − 1 for each row. A class may have no rows.": (
        lambda x, y, classes: (
            type(y) is list and len(y) == len(x) and all(is_integer(c, 0, classes - 1) for c in y)
        )
    ),
    "`lr` is from 0 to 100, and `steps` is a whole number from 0 to 1,000.": (
        lambda lr, steps: is_number(lr, 0, 100) and is_integer(steps, 0, 1000)
    ),
}


def cases(draw):
    def case(n, d, classes, steps, **given):
        y = [i % classes for i in range(n)]
        draw.shuffle(y)
        lr = draw.number(0.1, 0.6)
        return dict(x=draw.matrix(n, d, -2, 2), y=y, classes=classes, lr=lr, steps=steps) | given

    def clusters():
        centres = [(-2, 0), (1, 2), (1, -2)] * 3
        return [[draw.number(v - 0.5, v + 0.5) for v in centre] for centre in centres]

    yield "one step", case(3, 1, 2, 1)
    yield "two steps", case(3, 1, 2, 2)
    yield "no steps", case(2, 2, 3, 0)
    yield "one row", case(1, 2, 3, 2)
    yield "three classes", case(draw.size(4, 7), 2, 3, 3)
    yield "more features than classes", case(3, 4, 2, 3)
    yield "more classes than features", case(6, 2, 5, 2)
    yield "as many classes as features", case(4, 3, 3, 2)
    yield "balanced classes", case(4, 2, 2, 3)
    yield "one rare class", case(5, 2, 2, 4, y=[1, 1, 0, 1, 1])
    yield "last class never occurs", case(3, 2, 3, 2, y=[1, 0, 1])
    yield "first class never occurs", case(3, 2, 3, 2, y=[2, 2, 1])
    yield "every row in one class", case(3, 1, 2, 3, y=[1, 1, 1])
    yield "only the bias can learn", case(4, 1, 3, 3, x=[[0.0]] * 4)
    yield "equal rows with different labels", case(3, 2, 2, 3, x=[draw.vector(2, -2, 2)] * 3)
    yield (
        "whole numbers",
        case(3, 2, 2, 2, x=[draw.sample(range(-3, 4), 2) for _ in range(3)], lr=1),
    )
    yield "learning rate of zero", case(3, 1, 2, 2, lr=0.0)
    yield "small learning rate", case(3, 2, 2, 3, lr=0.001)
    yield "learning rate that overshoots", case(5, 2, 3, 3, lr=draw.number(4, 6))
    apart = [[draw.number(-150, -100)], [draw.number(100, 150)]]
    yield "logits too large for exp", case(2, 1, 2, 2, x=apart, y=[0, 1], lr=1.0)
    alike = draw.matrix(3, 1, 100, 120)
    yield "true class underflows to zero", case(3, 1, 2, 2, x=alike, y=[0, 1, 0], lr=1.0)
    yield (
        "three clusters, many steps",
        case(9, 2, 3, draw.size(10, 30), x=clusters(), y=[0, 1, 2] * 3),
    )
