from judge.kit import Mistake

CALL = "attention([query], k[start:end], v[start:end])"
ZEROED = "[row if start <= j < end else [0.0] * len(row) for j, row in enumerate({})]"
FINITE = """
import math

from blocks.attention import attention


def causal_attention(q, k, v, window=None):
    output = []
    for p, query in enumerate(q, len(k) - len(q)):
        scores = [sum(a * b for a, b in zip(query, key)) / math.sqrt(len(key)) for key in k]
        masked = [[s if 0 <= p - j < (window or len(k)) else MASK] for j, s in enumerate(scores)]
        output += attention([[1.0]], masked, v)
    return output
"""

mistakes = [
    Mistake(
        "future-visible",
        "Queries can see the tokens after them. The last key that a query may use is the one at "
        "its own position.",
        {CALL: "attention([query], k[start:], v[start:])"},
        {CALL: "attention([query], k[start : end + 1], v[start : end + 1])"},
    ),
    Mistake(
        "self-hidden",
        "A token can't see itself. The rule is `j <= p`, so a slice must end at `p + 1`.",
        {"end = position + 1": "end = max(position, 1)"},
        {
            "k[start:end]": "k[start:position] or [query]",
            "v[start:end]": "v[start:position] or [v[position]]",
        },
    ),
    Mistake(
        "queries-at-the-start",
        "Query `i` is placed at position `i`. When there are fewer queries than keys they belong "
        "to the last tokens, at `len(k) - len(q) + i`.",
        {"len(k) - len(q) + i": "i"},
    ),
    Mistake(
        "window-off-by-one",
        "The window holds one token too many. It counts the query's own token, so the earliest "
        "visible position is `p - window + 1`.",
        {"end - window": "position - window"},
    ),
    Mistake(
        "window-ignored",
        "Queries see the whole past even when `window` is given. They should see only the latest "
        "`window` tokens.",
        {"0 if window is None else max(0, end - window)": "0"},
    ),
    Mistake(
        "negative-start",
        "Near the start of the text the window begins at a negative index, which Python counts "
        "from the end of the list. Clamp it with `max(0, ...)`.",
        {"max(0, end - window)": "end - window"},
    ),
    Mistake(
        "masked-after-softmax",
        "Hidden tokens are removed after the softmax, so they still take a share and the "
        "remaining weights add up to less than 1. Leave them out of the softmax itself.",
        {CALL: f"attention([query], k, {ZEROED.format('v')})"},
    ),
    Mistake(
        "masked-with-zero",
        "Hidden scores are set to 0, but `exp(0)` is 1, so those tokens still get weight. Use "
        "`-math.inf`, or leave them out.",
        {CALL: f"attention([query], {ZEROED.format('k')}, v)"},
    ),
    Mistake(
        "finite-mask",
        "Hidden tokens get weight when the visible scores are very negative. A mask such as "
        "−10,000 only works while real scores stay above it, and `-math.inf` always does.",
        FINITE.replace("MASK", "-1e4"),
        FINITE.replace("MASK", "-1e5"),
        FINITE.replace("MASK", "-1e6"),
    ),
    Mistake(
        "values-not-windowed",
        "The keys are cut to the window but the values aren't, so each key is paired with an "
        "earlier token's value. Take the same slice of both.",
        {"v[start:end]": "v[:end]"},
    ),
]
