from judge.kit import Mistake

RESIDUAL = "sample(residual, u[-1])"

mistakes = [
    Mistake(
        "resampled-from-target",
        "After a rejection the token is drawn from the target's own row. That favours tokens that "
        "could already get in as guesses. Draw from `max(0, p - q)`.",
        {RESIDUAL: "sample(p, u[-1])"},
    ),
    Mistake(
        "residual-not-normalized",
        "The residual weights add up to less than 1, but are compared with `u` as they are. Divide "
        "them by their sum first.",
        {"u * sum(weights)": "u", 'raise ValueError("u must be less than 1")': "return token"},
        {"u * sum(weights)": "u", 'raise ValueError("u must be less than 1")': "return None"},
    ),
    Mistake(
        "residual-wrong-sign",
        "The residual gives weight to tokens that the draft overrates. It should hold only what "
        "the target wants more of: `max(0, p - q)`.",
        {"p[t] - q[t]": "q[t] - p[t]"},
        {"max(0.0, p[t] - q[t])": "abs(p[t] - q[t])"},
    ),
    Mistake(
        "ratio-inverted",
        "The acceptance ratio is upside down. It is the target's probability over the draft's.",
        {"u[i] >= p[x] / q[x]": "u[i] * p[x] >= q[x]"},
    ),
    Mistake(
        "no-lucky-guesses",
        "Every guess that the draft overrates is rejected. Such a guess should still be kept with "
        "probability `p / q`, which is what `u[i]` decides.",
        {"u[i] >= p[x] / q[x]": "p[x] < q[x]"},
    ),
    Mistake(
        "no-bonus-token",
        "When every guess is accepted, nothing is added. The last row of `target_probs` is there "
        "to give one more token for free.",
        {"[*tokens, sample(target_probs[-1], u[-1])]": "tokens"},
    ),
    Mistake(
        "carries-on",
        "Verification goes on after a rejection. The later guesses followed from the rejected "
        "token, so return as soon as you have drawn its replacement.",
        {f"return [*tokens[:i], {RESIDUAL}]": f"tokens[i] = {RESIDUAL}"},
    ),
    Mistake(
        "wrong-random-number",
        "The replacement is drawn with the wrong entry of `u`. Wherever the rejection happens, the "
        "draw uses the last one.",
        {RESIDUAL: "sample(residual, u[i])"},
        {RESIDUAL: "sample(residual, u[i + 1])"},
    ),
    Mistake(
        "not-strict",
        "A comparison goes the wrong way on equality, which lets a token of probability 0 through "
        "when `u` is 0. Accept on `u < ratio`, and draw on `total > u`.",
        {"u[i] >= p": "u[i] > p"},
        {"cumulative > threshold": "cumulative >= threshold"},
        {"u[i] >= p": "u[i] > p", "cumulative > threshold": "cumulative >= threshold"},
    ),
    Mistake(
        "draft-not-in-ratio",
        "A guess is judged by the target's probability alone. Divide that by the draft's, so that "
        "a token on which the two agree is always kept.",
        {"p[x] / q[x]": "p[x]"},
    ),
    Mistake(
        "bonus-from-wrong-row",
        "The bonus token is drawn from the last guess's row. It comes after that guess, so use "
        "row `n` of `target_probs`.",
        {"target_probs[-1]": "target_probs[len(tokens) - 1]"},
    ),
]
