import heapq
import itertools
import math


def beam_search(next_log_probs, width, max_length, eos):
    # Each parent offers its children best first, and a merge takes only as many as it needs.
    def offers(cost, tokens, steps):
        if eos in tokens:
            return [(cost, tokens, steps)]
        return sorted(
            (-math.fsum((*steps, step)), (*tokens, token), (*steps, step))
            for token, step in enumerate(next_log_probs(list(tokens)))
        )

    beam = [(0.0, (), ())]
    while any(eos not in tokens and len(tokens) < max_length for _, tokens, _ in beam):
        beam = list(itertools.islice(heapq.merge(*(offers(*entry) for entry in beam)), width))
    return [(list(tokens), -cost) for cost, tokens, _ in beam]
