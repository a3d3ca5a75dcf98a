from judge.kit import Example, Tolerance, is_integer, is_number

# Learning rates are small numbers.
tolerance = Tolerance(relative=1e-6, absolute=1e-12)

examples = [
    Example(
        "A quarter of the way through the warmup, the rate is a quarter of the peak. The floor "
        "has no say yet.",
        step=25,
        warmup=100,
        total=1100,
        peak=0.4,
        floor=0.2,
    ),
    Example(
        "The decay runs from step 100 to step 1100, so its middle is 600, not 550. The rate there "
        "is halfway between the peak and the floor.",
        step=600,
        warmup=100,
        total=1100,
        peak=0.4,
        floor=0.2,
    ),
    Example(
        "A quarter of the way through the decay, a straight line would be down to 0.75. The "
        "cosine stays high for longer.",
        step=25,
        warmup=0,
        total=100,
        peak=1.0,
    ),
    Example(
        "Past the end, the rate rests on the floor. Left to run, the cosine would be back at the "
        "peak by this step.",
        step=2100,
        warmup=100,
        total=1100,
        peak=0.4,
        floor=0.2,
    ),
]

constraints = {
    "`step`, `warmup` and `total` are integers from 0 to 1,000,000.": (
        lambda step, warmup, total: all(is_integer(v, 0) for v in (step, warmup, total))
    ),
    "`warmup` is less than `total`.": lambda warmup, total: warmup < total,
    "`peak` is from 0 to 100, and `floor` is from 0 to `peak`.": (
        lambda peak, floor: is_number(peak, 0, 100) and is_number(floor, 0, peak)
    ),
}


def cases(draw):
    warmup = 10 * draw.size(1, 9)
    length = 20 * draw.size(3, 20)
    total = warmup + length

    def case(step, **given):
        rates = dict(peak=draw.randint(20, 90) / 100, floor=draw.randint(1, 9) / 100)
        return dict(step=step, warmup=warmup, total=total) | rates | given

    def no_floor(step, **given):
        return {name: v for name, v in case(step, **given).items() if name != "floor"}

    long_run = dict(warmup=2000, total=50_000, peak=0.0003, floor=0.00003)

    yield "step 0", case(0)
    yield "step 1", case(1)
    yield "during the warmup", no_floor(draw.randint(2, warmup - 2))
    yield "during the warmup, with a floor", case(draw.randint(2, warmup - 2))
    yield "the last step of the warmup", case(warmup - 1)
    yield "at the peak", case(warmup)
    yield "just after the peak", case(warmup + 1)
    yield "early in the decay", no_floor(warmup + length // 4)
    yield "halfway through the decay", case(warmup + length // 2)
    yield "late in the decay", case(total - length // 5)
    yield "one step before the end", no_floor(total - 1)
    yield "at the end", case(total)
    yield "at the end, with the default floor", no_floor(total)
    yield "one step past the end", case(total + 1)
    yield "far past the end", case(total + draw.randint(length // 2, length))
    yield "no warmup, at step 0", case(0, warmup=0)
    yield "no warmup, later on", case(draw.randint(5, total // 3), warmup=0)
    yield "a warmup of one step", case(0, warmup=1)
    yield "a decay of one step", case(warmup, total=warmup + 1)
    yield "a floor as high as the peak", case(warmup + length // 4, peak=0.5, floor=0.5)
    yield "a long run, warming up", case(draw.randint(10, 150), **long_run)
    yield "a long run, decaying", case(draw.randint(30_000, 45_000), **long_run)
