def beam_search(next_log_probs, width, max_length, eos):
    """Return the final beam as a list of (tokens, score) pairs, best first.

    next_log_probs(tokens) gives the log probability of each possible next token.
    """
    pass
