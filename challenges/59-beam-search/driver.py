import math


def drive(beam_search, table, width, max_length, eos):
    def next_log_probs(tokens):
        context = tuple(tokens)
        while context not in table:
            context = context[1:]
        return [math.log(p) for p in table[context]]

    return beam_search(next_log_probs, width, max_length, eos)
