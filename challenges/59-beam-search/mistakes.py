from judge.kit import Mistake

FINISHED = "candidates.append((tokens, score))"

mistakes = [
    Mistake(
        "last-token-only",
        "Candidates are scored by their newest token alone. A sequence's score is the sum over all "
        "its tokens, so add the parent's score.",
        {"score + log_prob": "log_prob"},
    ),
    Mistake(
        "grows-past-eos",
        "Some sequences go on growing after `eos`. A finished one enters the next round as it is. "
        "Test for it with `== eos`, and remember that `eos` may be 0.",
        {"if tokens and tokens[-1] == eos:": "if False:"},
        {"if tokens and tokens[-1] == eos:": "if eos and tokens and tokens[-1] == eos:"},
    ),
    Mistake(
        "finished-dropped",
        "A finished sequence vanishes in the round after its `eos`. It has no children, but it is "
        "still a candidate itself.",
        {FINISHED: "pass"},
        {FINISHED: "pass", "candidates[:width]": "candidates[:width] or beam"},
    ),
    Mistake(
        "finished-set-aside",
        "Finished sequences are kept safe outside the beam. Many libraries do that, but here they "
        "hold a place in it, and can lose that place to better candidates.",
        {
            "    beam = [([], 0.0)]": "    beam, done = [([], 0.0)], []",
            FINISHED: "done.append((tokens, score))",
            "return beam": "return sorted(beam + done, key=lambda c: (-c[1], c[0]))[:width]",
        },
    ),
    Mistake(
        "stops-too-soon",
        "The search ends while the beam still holds unfinished sequences. Go on until all of them "
        "are finished, or `max_length` is reached.",
        {"    return": "        if beam[0][0][-1] == eos:\n            break\n    return"},
        {"    return": "        if any(eos in t for t, _ in beam):\n            break\n    return"},
    ),
    Mistake(
        "one-child-each",
        "After the first step each sequence is extended only by its own best token, which makes "
        "several greedy searches. Pool all the children: one parent may deserve every place.",
        {
            "enumerate(next_log_probs(tokens))": (
                "sorted(enumerate(next_log_probs(tokens)), key=lambda c: -c[1])"
                "[: 1 if tokens else width]"
            )
        },
    ),
    Mistake(
        "identical-starts",
        "The beam starts with `width` copies of the empty sequence, so it fills with copies of one "
        "answer. Start with a single one.",
        {"[([], 0.0)]": "[([], 0.0)] * width"},
    ),
    Mistake(
        "tie-break",
        "Equal scores are in the wrong order. The smaller list of tokens goes first, whichever "
        "parent it came from: sort by `(-score, tokens)`.",
        {"(-c[1], c[0])": "-c[1]"},
        {"(-c[1], c[0])": "(c[1], c[0]), reverse=True"},
    ),
    Mistake(
        "length-normalized",
        "Candidates are ranked by their score per token. That is a common refinement, but this "
        "problem ranks by the plain sum.",
        {"(-c[1], c[0])": "(-c[1] / len(c[0]), c[0])"},
    ),
    Mistake(
        "length-off-by-one",
        "The search runs for one round too few or too many. It starts from an empty sequence, so "
        "`max_length` tokens take exactly `max_length` rounds.",
        {"range(max_length)": "range(max_length - 1)"},
        {"range(max_length)": "range(max_length + 1)"},
    ),
]
