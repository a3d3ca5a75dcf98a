import math


def bleu(candidate, references, max_n=4):
    # No counters: each reference's n-grams are crossed off as the candidate uses them up.
    def windows(tokens, n):
        return list(zip(*(tokens[i:] for i in range(n))))

    c = len(candidate)
    if c < max_n:
        return 0
    product = 1.0
    for n in range(1, max_n + 1):
        pools, matched = [windows(reference, n) for reference in references], 0
        for gram in windows(candidate, n):
            holders = [pool for pool in pools if gram in pool]
            matched += bool(holders)
            for pool in holders:
                pool.remove(gram)
        product *= matched / (c - n + 1)
    r = min(sorted(map(len, references)), key=lambda length: abs(length - c))
    return product ** (1 / max_n) * (1 if c > r else math.exp((c - r) / c))
