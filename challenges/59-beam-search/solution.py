def beam_search(next_log_probs, width, max_length, eos):
    beam = [([], 0.0)]
    for _ in range(max_length):
        candidates = []
        for tokens, score in beam:
            if tokens and tokens[-1] == eos:
                candidates.append((tokens, score))
                continue
            for token, log_prob in enumerate(next_log_probs(tokens)):
                candidates.append(([*tokens, token], score + log_prob))
        candidates.sort(key=lambda c: (-c[1], c[0]))
        beam = candidates[:width]
    return beam
