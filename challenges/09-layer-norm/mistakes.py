from judge.kit import Mistake

mistakes = [
    Mistake(
        "sample-variance",
        "Dividing by n − 1 estimates the variance of a population from a sample. Here the vector "
        "is the whole population, so divide by n (`statistics.pvariance`, not `variance`).",
        {"for v in x) / n": "for v in x) / (n - 1)"},
    ),
    Mistake(
        "eps-outside-root",
        "`eps` is added after the square root, but belongs under it: `sqrt(var + eps)`. The two "
        "differ most when the values are close together.",
        {"math.sqrt(var + eps)": "math.sqrt(var) + eps"},
    ),
    Mistake(
        "eps-missing",
        "`eps` isn't added to the variance. Add it every time, as `sqrt(var + eps)`: it keeps a "
        "constant vector from dividing by zero, and damps the noise in a nearly constant one.",
        {"var + eps": "var"},
        {"var + eps": "max(var, eps)"},
    ),
    Mistake(
        "eps-hard-coded",
        "A fixed number stands where `eps` should. Use the argument, because models choose "
        "different values.",
        {"var + eps": "var + 1e-5"},
        {"var + eps": "var + 1e-6"},
        {"var + eps": "var + 1e-8"},
    ),
    Mistake(
        "eps-default",
        "The default of `eps` has changed. Keep `eps=1e-5` in the signature.",
        {"eps=1e-5": "eps=1e-6"},
        {"eps=1e-5": "eps=1e-8"},
    ),
    Mistake(
        "first-gamma",
        "Every element is scaled by the first `gamma`. Each feature has a scale and a shift of its "
        "own: `gamma[i]` and `beta[i]`.",
        {"g * (v": "gamma[0] * (v"},
        {"g * (v": "gamma[0] * (v", "std + b": "std + beta[0]"},
    ),
    Mistake(
        "shift-before-scale",
        "`beta` is added before the scaling, so `gamma` multiplies it too. Scale, then shift.",
        {"g * (v - mean) / std + b": "g * ((v - mean) / std + b)"},
    ),
    Mistake(
        "no-scale-or-shift",
        "The vector is normalized, but `gamma` and `beta` aren't both applied. Finish with "
        "`gamma[i] * z + beta[i]`.",
        {"g * (v - mean) / std + b": "(v - mean) / std"},
        {"g * (v": "(v"},
        {"std + b": "std"},
    ),
    Mistake(
        "gamma-beta-swapped",
        "`gamma` and `beta` have changed places. `gamma` multiplies and `beta` is added.",
        {"zip(x, gamma, beta)": "zip(x, beta, gamma)"},
    ),
    Mistake(
        "no-square-root",
        "Dividing by the variance leaves the result in the wrong units. Divide by its square root, "
        "the standard deviation.",
        {"math.sqrt(var + eps)": "var + eps"},
    ),
    Mistake(
        "variance-not-averaged",
        "The squared distances are added up but never divided by n. The variance is their mean.",
        {"for v in x) / n": "for v in x)"},
    ),
    Mistake(
        "not-centred",
        "The mean isn't subtracted everywhere. It comes off each element twice over: once inside "
        "the variance, and once in the numerator.",
        {"(v - mean) ** 2": "v**2"},
        {"g * (v - mean)": "g * v"},
        {"mean = sum(x) / n": "mean = 0.0"},
    ),
]
