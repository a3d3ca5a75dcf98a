import math


def sample_top_k(logits, k, temperature, u):
    kept = sorted(range(len(logits)), key=lambda i: -logits[i])[:k]
    if temperature == 0:
        return kept[0]
    highest = max(logits)
    weights = [math.exp((logits[i] - highest) / temperature) for i in kept]
    total = sum(weights)
    cumulative = 0.0
    for token, weight in zip(kept, weights):
        cumulative += weight / total
        if cumulative > u:
            return token
    return kept[-1]
