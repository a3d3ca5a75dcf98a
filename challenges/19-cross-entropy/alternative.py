import math


def cross_entropy(logits, targets, ignore_index=-100, label_smoothing=0.0):
    # Build the softened target: the loss is the log normalizer minus the logit that it expects.
    kept = [i for i, target in enumerate(targets) if target != ignore_index]
    terms = []
    for i in kept:
        wanted = [label_smoothing / len(logits[i])] * len(logits[i])
        wanted[targets[i]] += 1 - label_smoothing
        *rest, top = sorted(logits[i])
        terms += [top, math.log1p(sum(math.exp(z - top) for z in rest))]
        terms += [-w * z for w, z in zip(wanted, logits[i])]
    return math.fsum(terms) / len(kept)
