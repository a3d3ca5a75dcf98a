from judge.kit import Example, is_vector

examples = [
    Example("One error of 2, shared between two.", predictions=[1.0, 5.0], targets=[1.0, 3.0]),
]

constraints = {
    "`predictions` and `targets` are equally long lists of one or more numbers.": (
        lambda predictions, targets: is_vector(predictions) and is_vector(targets, len(predictions))
    ),
}


def cases(draw):
    def case(n, low=-3, high=3):
        return dict(predictions=draw.vector(n, low, high), targets=draw.vector(n, low, high))

    yield "one element", case(1)
    yield "a few elements", case(draw.size(2, 6))
    yield "many elements", case(draw.size(10, 30))
    yield "large errors", case(4, -500, 500)
    same = draw.vector(3)
    yield "perfect predictions", dict(predictions=same, targets=same)
