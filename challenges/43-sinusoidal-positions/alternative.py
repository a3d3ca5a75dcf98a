import cmath
import math


def positional_encoding(length, dim):
    # Each pair is a clock hand, moved on by one complex multiplication per position.
    ticks = [cmath.rect(1, math.exp(-math.log(10000) * j / dim)) for j in range(0, dim, 2)]
    hands = [1 + 0j] * len(ticks)
    table = []
    for _ in range(length):
        table.append([part for hand in hands for part in (hand.imag, hand.real)][:dim])
        hands = [hand * tick for hand, tick in zip(hands, ticks)]
    return table
