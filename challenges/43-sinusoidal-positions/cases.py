from judge.kit import Example, is_integer

examples = [
    Example(
        "With one pair the angle is the position itself, so the rows are `[sin(p), cos(p)]`: a "
        "point that moves one radian round a circle at each step.",
        length=3,
        dim=2,
    ),
    Example(
        "The second pair divides the position by $10000^{2/4} = 100$. It has hardly moved by the "
        "time the first has turned through two radians.",
        length=3,
        dim=4,
    ),
    Example(
        "An odd `dim` ends on a sine with no cosine beside it. At position 0 every angle is 0, so "
        "the first row always alternates 0 and 1.",
        length=2,
        dim=3,
    ),
]

constraints = {
    "`length` and `dim` are whole numbers from 1 to 1,024. `dim` may be odd.": (
        lambda length, dim: is_integer(length, 1, 1024) and is_integer(dim, 1, 1024)
    ),
    "The table has at most 2,048 entries.": lambda length, dim: length * dim <= 2048,
    "Positions start at 0, and angles are in radians.": None,
}


def cases(draw):
    def case(length, dim):
        return dict(length=length, dim=dim)

    def even(low, high):
        return 2 * draw.size(low // 2, high // 2)

    yield "a single entry", case(1, 1)
    yield "position zero alone", case(1, even(4, 10))
    yield "position zero with an odd dim", case(1, even(2, 8) + 1)
    yield "one column", case(draw.size(3, 9), 1)
    yield "one pair", case(draw.size(4, 9), 2)
    yield "a pair and a lone sine", case(draw.size(3, 8), 3)
    yield "two pairs", case(draw.size(5, 9), 4)
    yield "two pairs and a lone sine", case(draw.size(2, 4), 5)
    yield "three pairs", case(draw.size(3, 5), 6)
    yield "four pairs, each ten times slower", case(draw.size(3, 6), 8)
    yield "two positions", case(2, even(6, 14))
    side = even(4, 6)
    yield "square table", case(side, side)
    yield "square table with an odd side", case(side + 1, side + 1)
    yield "more positions than columns", case(draw.size(10, 14), 4)
    yield "more columns than positions", case(3, even(10, 14))
    yield "wide rows", case(2, even(24, 40))
    yield "wide rows with an odd dim", case(2, even(16, 22) + 1)
    yield "the first pair goes full circle", case(draw.size(10, 16), 2)
    yield "the second pair goes full circle", case(draw.size(21, 23), 16)
    yield "a long text", case(draw.size(60, 90), 3)
    yield "past a hundred positions", case(draw.size(110, 130), 2)
