from judge.kit import Example, is_integer, is_number, is_vector

examples = [
    Example(
        "Token 0 has been used. Its logit falls from 3 to 2, and token 1 takes the lead.",
        logits=[3.0, 2.5, 1.0],
        history=[0],
        penalty=1.5,
    ),
    Example(
        "Both used tokens go down. Dividing −1 by 2 would have raised it to −0.5.",
        logits=[4.0, -1.0, -3.0],
        history=[1, 0],
        penalty=2.0,
    ),
    Example(
        "Three uses cost token 2 no more than one would. Token 0 is in the history too, but no "
        "factor can move a logit of 0.",
        logits=[0.0, 1.0, 8.0],
        history=[2, 0, 2, 2],
        penalty=2.0,
    ),
]

constraints = {
    "`logits` is a list of one or more numbers, each between −1,000,000 and 1,000,000.": (
        lambda logits: is_vector(logits)
    ),
    "`history` is a list of ids from 0 to `len(logits) - 1`. It may be empty, or have repeats.": (
        lambda logits, history: (
            type(history) is list
            and all(is_integer(token, 0, len(logits) - 1) for token in history)
        )
    ),
    "`penalty` is a number from 0.1 to 10.": lambda penalty: is_number(penalty, 0.1, 10),
}


def cases(draw):
    def signed(signs, low=1.1, high=6):
        return [{"+": 1, "-": -1, "0": 0}[sign] * draw.number(low, high) for sign in signs]

    def case(logits, history, penalty=None):
        return dict(logits=logits, history=history, penalty=penalty or draw.number(1.1, 1.9))

    yield "a positive logit", case(signed("+++"), [1])
    yield "a negative logit", case(signed("+--"), [2])
    yield "both signs", case(signed("+-+-"), [0, 3])
    yield "a logit of 0", case(signed("+0-"), [1])
    yield "logits close to 0", case(signed("+-+", 0.01, 0.09), [0, 1])
    yield "empty history", case(signed("+-+"), [])
    yield "token 0 in the history", case(signed("-+"), [0])
    yield "the last token in the history", case(signed("-++"), [2])
    yield "every token used", case(signed("+--+"), draw.sample(range(4), 4))
    yield "a positive logit used three times", case(signed("-+"), [1, 1, 1])
    yield "a negative logit used twice", case(signed("-+-"), [2, 1, 2])
    yield "used only long ago", case(signed("++-"), [0] + [2] * draw.size(12, 80))
    yield "one token", case(signed("+"), [0, 0])
    yield "equal logits, one of them used", case([draw.exact(1, 5)] * 3, [1])
    yield "logits that look like ids", case([2.0, 0.0, 1.0, draw.exact(4, 9)], [2, 3])
    yield "whole numbers", case(draw.sample(range(1, 30, 2), 3), [0, 2], 2)
    yield "penalty of 1", case(signed("+-+"), [0, 1], 1.0)
    yield "penalty below 1", case(signed("+-+"), [0, 1], draw.number(0.3, 0.8))
    yield "heavy penalty", case(signed("-++"), [0, 2], draw.number(5, 10))
    yield "large logits", case(signed("+--", 1000, 9000), [1, 0])
    n = draw.size(12, 20)
    yield "a longer vocabulary", case(draw.vector(n, -8, 8), draw.choices(range(n), k=10))
