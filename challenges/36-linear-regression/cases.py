from judge.kit import Example, Tolerance, is_matrix, is_number, is_vector

tolerance = Tolerance(relative=1e-6, absolute=1e-7)

examples = [
    Example(
        "The points lie exactly on $y = 2x + 1$, and the fit finds that line.",
        x=[[0.0], [1.0], [2.0]],
        y=[1.0, 3.0, 5.0],
    ),
    Example(
        "The same points with a penalty. The slope shrinks from 2 to 1, and the intercept rises so "
        "that the line still passes through the mean point, (1, 3).",
        x=[[0.0], [1.0], [2.0]],
        y=[1.0, 3.0, 5.0],
        ridge=2.0,
    ),
    Example(
        "No plane passes through all four points. The best one misses each of them by 0.25.",
        x=[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]],
        y=[0.0, 1.0, 2.0, 4.0],
    ),
    Example(
        "The two features are copies, so the data can't say which deserves the weight. The "
        "penalty settles it: sharing equally is cheapest.",
        x=[[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]],
        y=[1.0, 3.0, 5.0],
        ridge=1.0,
    ),
]


def determined(x, ridge, share=1e-6):
    """Whether each feature keeps a share of its spread once the earlier ones are taken out."""
    columns = [[v - sum(column) / len(x) for v in column] for column in zip(*x)]
    rows = [[sum(p * q for p, q in zip(a, b)) + ridge * (a is b) for b in columns] for a in columns]
    for i, whole in enumerate([row[j] for j, row in enumerate(rows)]):
        if rows[i][i] <= max(share * whole, 1e-9):
            return False
        rows = [[v - row[i] * p / rows[i][i] for v, p in zip(row, rows[i])] for row in rows]
    return True


constraints = {
    "`x` has 1 to 500 rows of 1 to 10 numbers, each between −10,000 and 10,000.": (
        lambda x: is_matrix(x, low=-1e4, high=1e4) and len(x) <= 500 and len(x[0]) <= 10
    ),
    "`y` has one number for each row, between −1,000,000 and 1,000,000.": (
        lambda x, y: is_vector(y, len(x))
    ),
    "`ridge` is from 0 to 1,000,000, and defaults to 0.": lambda ridge: is_number(ridge, 0),
    "There is one clear best fit. If a feature is constant, or (nearly) a constant plus a "
    "combination of the others, then `ridge` is large enough to settle the matter.": (
        lambda x, ridge: determined(x, ridge)
    ),
}


def cases(draw):
    def table(n, d, low=-3, high=3):
        while not determined(x := draw.matrix(n, d, low, high), 0.0, share=0.1):
            pass
        return x

    def case(x, **given):
        return dict(x=x, y=draw.vector(len(x), -2, 9)) | given

    def some():
        return draw.number(0.5, 3)

    yield "one feature", case(table(draw.size(3, 6), 1))
    yield "two points fix a line", case(table(2, 1))
    yield "two features", case(table(draw.size(4, 7), 2))
    yield "four features", case(table(draw.size(6, 9), 4))
    x = [[draw.exact(-3, -1), 1.0], [0.0, draw.exact(3, 5)], [draw.exact(1, 3), 0.0], [0.5, 1.0]]
    yield "targets exactly on a plane", case(x, y=[2 * a - 3 * b + 5 for a, b in x])
    yield "line through the origin", case([row[:1] for row in x], y=[-2 * a for a, _ in x])
    yield "constant targets", case(table(4, 2), y=[draw.exact(1, 9)] * 4)
    yield "correlated features", case([[a, round(a + b / 4, 2)] for a, b in table(5, 2)])
    yield "features in different units", case([[round(300 * a), b] for a, b in table(5, 2)])
    yield "far from the origin", case(table(5, 2, 40, 50))
    yield "small features", case(table(4, 1, -0.02, 0.02))
    yield "one outlying target", case(table(4, 1), y=[*draw.vector(3), draw.number(500, 900)])
    yield "repeated rows", case(table(2, 1) * 2)
    yield (
        "whole numbers",
        case([[v] for v in draw.sample(range(9), 4)], y=draw.sample(range(20), 4)),
    )
    yield "zero in the first cell", case([[0.0, 1.0], [some(), 0.0], [0.0, -some()], [-1.0, 0.0]])
    yield "ridge with one feature", case(table(3, 1), ridge=some())
    yield "ridge with three features", case(table(draw.size(5, 7), 3), ridge=some())
    yield "small ridge", case(table(4, 2), ridge=0.01)
    yield "huge ridge leaves the mean", case(table(4, 2), ridge=10000.0)
    yield "ridge with large targets", case(table(3, 1), y=draw.vector(3, 990, 1000), ridge=some())
    yield "ridge with a duplicated feature", case([[a, a] for (a,) in table(3, 1)], ridge=some())
    yield "ridge with a constant feature", case([[2.0, a] for (a,) in table(3, 1)], ridge=some())
    yield "ridge with more features than rows", case(draw.matrix(2, 4), ridge=some())
    yield "ridge with one row", case(draw.matrix(1, 2), ridge=some())
