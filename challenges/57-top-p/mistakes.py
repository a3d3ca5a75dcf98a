from judge.kit import Mistake

ADD = "        nucleus.add(token)"
RANKING = "sorted(range(len(probs)), key=lambda i: -probs[i])"

mistakes = [
    Mistake(
        "crossing-token-dropped",
        "The token that takes the total past `p` is left out, so the nucleus covers less than `p`. "
        "Keep a token first, and test the total afterwards.",
        {ADD: "        if nucleus and total + probs[token] > p:\n            break\n" + ADD},
        {ADD: "        if nucleus and total + probs[token] >= p:\n            break\n" + ADD},
        {ADD: "        if total + probs[token] > p:\n            break\n" + ADD},
    ),
    Mistake(
        "one-too-many",
        "When the total equals `p` exactly, one more token is taken. Reaching `p` is enough: stop "
        "on `>=`.",
        {"total >= p": "total > p"},
    ),
    Mistake(
        "not-renormalized",
        "The right tokens survive, but their probabilities no longer add up to 1. Divide each by "
        "the total that you kept.",
        {"prob / total": "prob"},
    ),
    Mistake(
        "divided-by-p",
        "The survivors are divided by `p`, but they usually add up to more than that. Divide by "
        "their own total.",
        {"prob / total": "prob / p"},
    ),
    Mistake(
        "not-ranked",
        "Tokens aren't taken from the likeliest down, so the nucleus has the wrong members. Sort "
        "the ids by falling probability first.",
        {RANKING: "range(len(probs))"},
        {"-probs[i]": "probs[i]"},
    ),
    Mistake(
        "left-in-ranked-order",
        "The result is in ranked order, so the probabilities now belong to the wrong tokens. Put "
        "each back at its own id.",
        {"    nucleus = set()": "    probs = sorted(probs, reverse=True)\n    nucleus = set()"},
    ),
    Mistake(
        "ties-all-kept",
        "Tokens that tie with the last member of the nucleus get in too. Remember which ids you "
        "took, rather than cutting at a probability.",
        {
            "    return": "    nucleus = {i for i, q in enumerate(probs) if q >= probs[token]}\n"
            "    total = sum(probs[i] for i in nucleus)\n    return"
        },
        {"if i in nucleus": "if prob >= probs[token]"},
    ),
    Mistake(
        "higher-id-first",
        "A tie at the cut goes to the higher id, which happens when an ascending sort is reversed. "
        "Sort by `-probs[i]`, and the lower id stays ahead.",
        {"-probs[i]": "(-probs[i], -i)"},
    ),
    Mistake(
        "empty-nucleus",
        "With `p` at 0 no token is kept. The likeliest token always belongs to the nucleus.",
        {ADD: "        if total >= p:\n            break\n" + ADD},
    ),
]
