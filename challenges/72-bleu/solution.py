import math
from collections import Counter


def ngrams(tokens, n):
    return Counter(tuple(tokens[i : i + n]) for i in range(len(tokens) - n + 1))


def bleu(candidate, references, max_n=4):
    log_precision = 0.0
    for n in range(1, max_n + 1):
        counts = ngrams(candidate, n)
        allowed = [ngrams(reference, n) for reference in references]
        matches = sum(min(counts[g], max(limits[g] for limits in allowed)) for g in counts)
        if matches == 0:
            return 0.0
        log_precision += math.log(matches / counts.total()) / max_n

    c = len(candidate)
    r = min(map(len, references), key=lambda length: (abs(length - c), length))
    brevity_penalty = min(1.0, math.exp(1 - r / c))
    return brevity_penalty * math.exp(log_precision)
