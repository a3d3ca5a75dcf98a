from judge.kit import Mistake

mistakes = [
    Mistake(
        "rank-not-id",
        "The result is the token's place in the ranking, not its id. Sort the ids by logit, and "
        "return the one that you land on.",
        {"return token": "return kept.index(token)"},
        {
            "    if temperature": "    logits = [logits[i] for i in kept]\n"
            "    kept = range(len(kept))\n    if temperature"
        },
    ),
    Mistake(
        "not-renormalized",
        "The probabilities come from a softmax over the whole vocabulary, so those of the kept "
        "tokens add up to less than 1. Divide by the sum over the kept tokens only.",
        {"sum(weights)": "sum(math.exp((z - highest) / temperature) for z in logits)"},
    ),
    Mistake(
        "id-order",
        "The kept tokens are walked in order of id. That samples the same distribution, but gives "
        "another token for a given `u`. Walk from the highest logit down.",
        {"    highest =": "    kept.sort()\n    highest ="},
    ),
    Mistake(
        "temperature-multiplied",
        "The logits are multiplied by the temperature, which makes a high one sharpen the choice. "
        "Divide by it.",
        {"/ temperature": "* temperature"},
    ),
    Mistake(
        "temperature-cancels",
        "A temperature above 0 has no effect on your probabilities. It must divide the logits "
        "inside `exp`: anywhere outside, it cancels when you normalize.",
        {"(logits[i] - highest) / temperature": "logits[i] - highest"},
    ),
    Mistake(
        "boundary",
        "When the running total equals `u` exactly, the next token is the one to choose. Compare "
        "with `>`, not `>=`.",
        {"cumulative > u": "cumulative >= u"},
    ),
    Mistake(
        "ties-all-kept",
        "Every token that ties with the k-th is kept, which can be more than `k`. Cut the ranking "
        "by position, not by comparing with the k-th logit.",
        {
            "[:k]": "\n    kept = [i for i in kept if logits[i] >= logits[kept[:k][-1]]]",
        },
    ),
    Mistake(
        "higher-id-first",
        "Among equal logits the higher id comes first, as it does when `(logit, id)` pairs are "
        "sorted in reverse. The lower id should.",
        {"-logits[i])": "(-logits[i], -i))"},
    ),
    Mistake(
        "overflow",
        "`exp` overflows or underflows when logits are far from 0. Subtract the highest logit from "
        "each before you divide by the temperature.",
        {"(logits[i] - highest)": "logits[i]"},
    ),
    Mistake(
        "falls-off-the-end",
        "Rounded probabilities can add up to slightly less than 1, and then your loop ends without "
        "an answer. Return the last kept token.",
        {"return kept[-1]": "return None"},
    ),
]
