def top_p_filter(probs, p):
    nucleus = set()
    total = 0.0
    for token in sorted(range(len(probs)), key=lambda i: -probs[i]):
        nucleus.add(token)
        total += probs[token]
        if total >= p:
            break
    return [prob / total if i in nucleus else 0.0 for i, prob in enumerate(probs)]
