from judge.kit import Mistake

mistakes = [
    Mistake(
        "always-divides",
        "Negative logits are divided too, which moves them up towards 0 and makes a repeat more "
        "likely. Multiply those.",
        {"*= penalty": "/= penalty"},
    ),
    Mistake(
        "always-multiplies",
        "Positive logits are multiplied too, which rewards a repeat. Divide those.",
        {"/= penalty": "*= penalty"},
    ),
    Mistake(
        "branches-swapped",
        "The two cases have changed places, so a penalty above 1 raises every used token. Divide "
        "a positive logit and multiply a negative one.",
        {"> 0": "< 0"},
    ),
    Mistake(
        "compounds",
        "A token is penalized again for each time it occurs. Go through `set(history)`, so that it "
        "is penalized once.",
        {"set(history)": "history"},
    ),
    Mistake(
        "subtracts",
        "Subtracting a fixed amount is the presence penalty, a different setting. This one scales "
        "the logit.",
        {"/= penalty": "-= penalty", "*= penalty": "-= penalty"},
    ),
    Mistake(
        "negatives-untouched",
        "A used token with a negative logit gets off free. Multiply its logit by `penalty`.",
        {"result[token] *= penalty": "pass"},
    ),
    Mistake(
        "values-for-ids",
        "The logits themselves are looked up in `history`. It holds ids, so test each logit's "
        "index instead.",
        {"set(history)": "[i for i, z in enumerate(logits) if z in history]"},
    ),
]

equivalent = {"if result[token] >= 0:": "A logit of 0 stays 0 in either branch."}
