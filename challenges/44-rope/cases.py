from judge.kit import Example, is_integer, is_number, is_vector

examples = [
    Example(
        "The point (1, 0), turned anticlockwise through one radian, lands on (cos 1, sin 1).",
        x=[1.0, 0.0],
        position=1,
    ),
    Example(
        "Two equal pairs part company. The first turns through 2 radians, and the second through "
        "only $2 \\cdot 10000^{-2/4} = 0.02$.",
        x=[1.0, 0.0, 1.0, 0.0],
        position=2,
    ),
    Example(
        "With a base of 4 the angles are 1 and 0.5. A rotation never changes a length: the pairs "
        "of the result still measure 5 and 2.",
        x=[3.0, 4.0, 0.0, 2.0],
        position=1,
        base=4.0,
    ),
    Example(
        "At position 0 every angle is 0, and the vector comes back as it was.",
        x=[1.0, 2.0, 3.0, 4.0],
        position=0,
    ),
]

constraints = {
    "`x` is a list of numbers between −1,000 and 1,000. Its length is even, and at least 2.": (
        lambda x: is_vector(x, None, -1000, 1000) and len(x) % 2 == 0
    ),
    "`position` is a whole number from 0 to 200,000.": (
        lambda position: is_integer(position, 0, 200_000)
    ),
    "`base` is from 1 to 10,000,000, and defaults to 10000.": lambda base: is_number(base, 1, 1e7),
}


def cases(draw):
    def case(x, position=None, **given):
        return dict(x=x, position=draw.randint(2, 40) if position is None else position, **given)

    def some(low=-3, high=3):
        return draw.vector(2 * draw.size(2, 4), low, high)

    yield "one pair", case(draw.vector(2))
    yield "two pairs", case(draw.vector(4))
    yield "three pairs", case(draw.vector(6))
    yield "position zero", case(some(), 0)
    yield "position one", case(some(), 1)
    yield "pairs on the first axis", case([draw.number(1, 3), 0.0, draw.number(1, 3), 0.0])
    yield "pairs on the second axis", case([0.0, draw.number(1, 3), 0.0, draw.number(1, 3)])
    yield "only the last pair is set", case([0.0] * 4 + draw.vector(2, 1, 3))
    yield "equal pairs turn by different angles", case(draw.vector(2, 1, 3) * 3)
    yield "all zeros", case([0.0] * 4)
    yield "all negative", case(some(-9, -1))
    yield "whole numbers", case(draw.sample(range(-9, 10), 4))
    yield "large values", case(some(-900, 900))
    yield "tiny values", case(some(-0.005, 0.005))
    yield "past half a turn", case(some(), draw.randint(4, 6))
    yield "many full turns", case(some(), draw.randint(400, 2000))
    yield "deep in a long context", case(some(), draw.randint(20_000, 32_000))
    yield "small base", case(some(), base=draw.number(2, 20))
    yield "large base", case(some(), draw.randint(200, 900), base=500_000.0)
    yield "base of one turns every pair alike", case(some(), base=1.0)
    yield "base as a whole number", case(some(), base=draw.randint(50, 500))
    yield "longer vector", case(draw.vector(2 * draw.size(8, 16)), draw.randint(100, 300))
