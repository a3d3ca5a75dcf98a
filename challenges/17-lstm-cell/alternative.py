import math


def lstm_cell(x, h, c, w_ih, w_hh, bias):
    # One unit at a time, reading x, h and a constant 1 as a single input, with tanh for all gates.
    joined = [*x, *h, 1.0]
    rows = [[*a, *b, offset] for a, b, offset in zip(w_ih, w_hh, bias)]
    states = []
    for k, memory in enumerate(c):
        scores = [math.fsum(w * v for w, v in zip(row, joined)) for row in rows[k :: len(c)]]
        write, keep, _, show = ((1 + math.tanh(score / 2)) / 2 for score in scores)
        memory = keep * memory + write * math.tanh(scores[2])
        states.append((show * math.tanh(memory), memory))
    return [state[0] for state in states], [state[1] for state in states]
