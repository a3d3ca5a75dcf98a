from judge.kit import Example, is_number, is_vector

examples = [
    Example(
        "The policy still equals the reference. It likes the chosen response far more, but it has "
        "gained nothing, so the margin is 0 and the loss is $\\ln 2$.",
        chosen=[-5.0],
        rejected=[-20.0],
        ref_chosen=[-5.0],
        ref_rejected=[-20.0],
    ),
    Example(
        "The chosen response has gained 4 and the rejected one has lost 6, for a margin of 0.1 × "
        "10 = 1. The loss falls although the rejected response is still the likelier.",
        chosen=[-26.0],
        rejected=[-16.0],
        ref_chosen=[-30.0],
        ref_rejected=[-10.0],
    ),
    Example(
        "The margins are 2 and −2, which cost about 0.13 and 2.13. They don't cancel: getting a "
        "pair backwards costs more than getting it right saves.",
        chosen=[-8.0, -12.0],
        rejected=[-12.0, -8.0],
        ref_chosen=[-10.0, -10.0],
        ref_rejected=[-10.0, -10.0],
        beta=0.5,
    ),
    Example(
        "A margin of −2,000 has a sigmoid too small for a float to hold, yet its loss is an "
        "ordinary number.",
        chosen=[-2010.0],
        rejected=[-10.0],
        ref_chosen=[-10.0],
        ref_rejected=[-10.0],
        beta=1.0,
    ),
]

constraints = {
    "The four lists are equally long, and hold one or more numbers from −100,000 to 0.": (
        lambda chosen, rejected, ref_chosen, ref_rejected: all(
            chosen and is_vector(v, len(chosen), -100_000, 0)
            for v in (chosen, rejected, ref_chosen, ref_rejected)
        )
    ),
    "`beta` is from 0.001 to 10, and defaults to 0.1.": lambda beta: is_number(beta, 0.001, 10),
}


def cases(draw):
    def case(chosen_gains, rejected_gains, low=-60, high=-30, **given):
        ref_chosen, ref_rejected = (draw.vector(len(chosen_gains), low, high) for _ in range(2))
        drawn = dict(
            chosen=[round(ref + gain, 2) for ref, gain in zip(ref_chosen, chosen_gains)],
            rejected=[round(ref + gain, 2) for ref, gain in zip(ref_rejected, rejected_gains)],
            ref_chosen=ref_chosen,
            ref_rejected=ref_rejected,
        )
        return drawn | given

    def up(n=1):
        return draw.vector(n, 1, 9)

    def down(n=1):
        return draw.vector(n, -9, -1)

    def mixed(n, **given):
        return case(draw.vector(n, -9, 9), draw.vector(n, -9, 9), **given)

    def plunge():
        return [draw.number(-4000, -2000)]

    yield "one pair, the right way round", case(up(), down())
    yield "one pair, backwards", case(down(), up())
    yield "the policy equals the reference", case([0.0] * 2, [0.0] * 2)
    yield "only the chosen response moves", case(up(2), [0.0] * 2)
    yield "only the rejected response moves", case([0.0] * 2, down(2))
    yield "both responses become less likely", case(down(2), draw.vector(2, -25, -12))
    yield "both responses become more likely", case(up(2), draw.vector(2, 12, 25))
    gains = up(2)
    yield "equal gains cancel", case(gains, gains)
    yield "opposite margins don't cancel", case([*gains], gains[::-1], beta=0.5)
    yield "a mixed batch", mixed(draw.size(3, 5))
    yield (
        "a reference with no preference",
        mixed(2, ref_chosen=[-45.0] * 2, ref_rejected=[-45.0] * 2),
    )
    yield "a response that is certain", mixed(1, chosen=[0.0])
    yield "small beta", mixed(3, beta=draw.number(0.005, 0.05))
    yield "beta of one", mixed(3, beta=1.0)
    yield "large beta", case(up() + down(), down() + up(), beta=draw.number(2, 5))
    yield "long responses", mixed(2, low=-3000, high=-1000)
    yield "a small loss", case(draw.vector(1, 3, 4), draw.vector(1, -4, -3), beta=1.0)
    yield "a sigmoid close to zero", case(draw.vector(1, -90, -50), up(), beta=1.0)
    yield "a huge positive margin", case(up(), plunge(), beta=1.0)
    yield "a huge negative margin", case(plunge(), up(), beta=1.0)
    yield "huge margins of both signs", case(plunge() + up(), up() + plunge(), beta=0.5)
    names = ("chosen", "rejected", "ref_chosen", "ref_rejected")
    yield "whole numbers", {name: draw.sample(range(-30, 0), 3) for name in names}
    yield "a larger batch", mixed(draw.size(9, 12))
