from itertools import accumulate


def sample(weights, u):
    threshold = u * sum(weights)
    for token, cumulative in enumerate(accumulate(weights)):
        if cumulative > threshold:
            return token
    raise ValueError("u must be less than 1")


def verify_draft(tokens, draft_probs, target_probs, u):
    for i, x in enumerate(tokens):
        p, q = target_probs[i], draft_probs[i]
        if u[i] >= p[x] / q[x]:
            residual = [max(0.0, p[t] - q[t]) for t in range(len(p))]
            return [*tokens[:i], sample(residual, u[-1])]
    return [*tokens, sample(target_probs[-1], u[-1])]
