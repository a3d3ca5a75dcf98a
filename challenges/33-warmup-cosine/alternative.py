import math


def learning_rate(step, warmup, total, peak, floor=0.0):
    # Count the steps that are left: the falling cosine is a squared sine of those.
    left = total - step
    if left <= 0:
        return floor
    if left > total - warmup:
        return step * (peak / warmup)
    share = math.sin(math.pi / 2 * left / (total - warmup)) ** 2
    return share * peak + (1 - share) * floor
