import math


def penalize(logits, history, penalty):
    # The sign of the logit chooses the exponent: 1 / penalty, or penalty itself.
    return [z * penalty ** -math.copysign(i in history, z) for i, z in enumerate(logits)]
