from judge.kit import Mistake

ROUNDS = "for rank in range(k):\n        for token in range(len(logits)):"
RENORMALIZED = "[[(e, w / sum(x for _, x in pairs)) for e, w in pairs] for pairs in routes]"

mistakes = [
    Mistake(
        "softmax-over-all",
        "The weights come from a softmax over every expert, so a token's `k` choices add up to "
        "less than 1. Take the softmax of the chosen logits alone.",
        {"softmax([row[e] for e in experts])": "[softmax(row)[e] for e in experts]"},
    ),
    Mistake(
        "token-by-token",
        "Each token takes all its places before the next token asks. Go in rounds: everyone's "
        "first choice, then everyone's second.",
        {ROUNDS: "for token in range(len(logits)):\n        for rank in range(k):"},
    ),
    Mistake(
        "renormalized",
        "After a drop, the token's remaining weights are scaled up to add to 1. They should keep "
        "the values they had before admission.",
        {"return routes": f"return {RENORMALIZED}"},
    ),
    Mistake(
        "one-place-too-many",
        "An expert admits `capacity + 1` tokens. It is already full when its count equals "
        "`capacity`.",
        {"< capacity": "<= capacity"},
    ),
    Mistake(
        "capacity-ignored",
        "No request is ever dropped. Count the tokens that each expert has admitted, and refuse "
        "the rest once it has `capacity`.",
        {"load[expert] < capacity": "True"},
    ),
    Mistake(
        "load-reset",
        "The experts are emptied between rounds. `capacity` covers all the rounds together, so "
        "create the counts once, outside both loops.",
        {"for rank in range(k):": "for rank in range(k):\n        load = [0] * len(load)"},
    ),
    Mistake(
        "ties-to-higher-expert",
        "Of two equal logits, the higher-numbered expert ranks first, as happens when `(logit, "
        "expert)` pairs are sorted in reverse. The lower number should win.",
        {"-row[e])": "(-row[e], -e))"},
    ),
    Mistake(
        "lowest-logits",
        "Each token chooses its lowest logits. `sorted` puts the smallest first, so negate the "
        "key.",
        {"-row[e]": "row[e]"},
    ),
    Mistake(
        "ordered-by-expert",
        "The right pairs are listed by expert number. List them in the token's order of "
        "preference, highest logit first.",
        {"return routes": "return [sorted(pairs) for pairs in routes]"},
    ),
    Mistake(
        "ranked-by-probability",
        "Experts are ranked after a softmax. Logits far below the best all get a probability of 0 "
        "there, and seem to tie. Rank by the logits themselves.",
        {"-row[e]": "-softmax(row)[e]"},
    ),
    Mistake(
        "no-second-chance",
        "A token that is turned away once asks for nothing more. It should still take part in the "
        "later rounds.",
        {"load[expert] < capacity": "load[expert] < capacity and len(routes[token]) == rank"},
    ),
]
