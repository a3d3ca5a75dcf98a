import math


def verify_draft(tokens, draft_probs, target_probs, u):
    # No division: cross-multiply the test, and spend the random number on one token after another.
    kept = []
    for x, q, p, luck in zip(tokens, draft_probs, target_probs, u):
        if not luck * q[x] < p[x]:
            owed = [a - min(a, b) for a, b in zip(p, q)]
            break
        kept.append(x)
    else:
        owed = target_probs[len(tokens)]
    left, token = u[len(tokens)] * math.fsum(owed), 0
    while left >= owed[token]:
        left -= owed[token]
        token += 1
    return [*kept, token]
