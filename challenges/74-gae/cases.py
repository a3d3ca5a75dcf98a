from judge.kit import Example, is_number, is_vector

examples = [
    Example(
        "The critic expected nothing, so the final reward is the only surprise. Credit for it "
        "halves with each step back, because $\\gamma\\lambda$ is 0.5.",
        rewards=[0.0, 0.0, 1.0],
        values=[0.0, 0.0, 0.0, 0.0],
        dones=[False, False, True],
        gamma=1.0,
        lam=0.5,
    ),
    Example(
        "The recording stops in mid-episode, so the bootstrap value of 10 counts: $1 + 0.99 \\cdot "
        "10 - 5 = 5.9$.",
        rewards=[1.0],
        values=[5.0, 10.0],
        dones=[False],
    ),
    Example(
        "An episode ends at step 0, whose advantage is just 1 − 3. Neither the next episode's "
        "value of 20 nor its reward of 100 reaches back across the boundary.",
        rewards=[1.0, 100.0],
        values=[3.0, 20.0, 7.0],
        dones=[True, True],
    ),
    Example(
        "The rewards are good, but the critic foresaw them exactly. Nothing went better than "
        "expected, so every advantage is 0.",
        rewards=[2.0, 4.0],
        values=[4.0, 4.0, 0.0],
        dones=[False, True],
        gamma=0.5,
    ),
]

constraints = {
    "`rewards` is a list of one or more numbers, each between −1,000,000 and 1,000,000.": (
        lambda rewards: is_vector(rewards)
    ),
    "`values` is a list of such numbers, with one more entry than `rewards`.": (
        lambda rewards, values: is_vector(values, len(rewards) + 1)
    ),
    "`dones` is a list of `True` and `False`, as long as `rewards`.": (
        lambda rewards, dones: (
            type(dones) is list and [type(done) for done in dones] == [bool] * len(rewards)
        )
    ),
    "`gamma` and `lam` are each from 0 to 1, and default to 0.99 and 0.95.": (
        lambda gamma, lam: is_number(gamma, 0, 1) and is_number(lam, 0, 1)
    ),
}


def cases(draw):
    def case(steps, *ends, **given):
        dones = [t in ends for t in range(steps)]
        return (
            dict(rewards=draw.vector(steps), values=draw.vector(steps + 1, 1, 5), dones=dones)
            | given
        )

    def dials():
        return dict(gamma=draw.number(0.7, 0.9), lam=draw.number(0.3, 0.6))

    n = draw.size(3, 6)
    yield "one step that ends its episode", case(1, 0)
    yield "one step with a bootstrap value", case(1)
    yield "two steps", case(2)
    yield "an unfinished episode", case(n)
    yield "a finished episode ignores the bootstrap value", case(n, n - 1)
    yield "an ending at the first step", case(3, 0)
    yield "an ending in the middle", case(4, 1)
    yield "an ending just before the last step", case(n, n - 2)
    yield "two endings in a row", case(5, 1, 2)
    yield "every step ends an episode", case(3, 0, 1, 2)
    yield "three episodes", case(7, 1, 4, 6, **dials())
    yield "a reward at the end only", case(4, 3, rewards=[0.0] * 3 + [draw.number(1, 5)])
    yield "no rewards", case(3, rewards=[0.0] * 3)
    yield "a critic that says zero", case(3, values=[0.0] * 4)
    yield "negative values", case(3, values=draw.vector(4, -9, -1))
    yield "other gamma and lam", case(n, **dials())
    yield "gamma given, lam by default", case(3, gamma=draw.number(0.5, 0.8))
    yield "lam of zero leaves the TD errors", case(3, lam=0.0)
    yield "lam of one uses whole returns", case(4, 3, lam=1.0)
    yield "gamma of zero", case(3, gamma=0.0)
    yield "no discount", case(4, 2, gamma=1.0, lam=1.0)
    rewards, values = draw.sample(range(-5, 6), 3), draw.sample(range(1, 9), 4)
    yield "whole numbers", case(3, rewards=rewards, values=values)
    yield "a long recording", case(draw.size(18, 24), draw.randint(2, 5))
