from judge.kit import Mistake

CENTRED = {"v**2": "(v - sum(x) / len(x)) ** 2"}

mistakes = [
    Mistake(
        "centred",
        "The mean is being subtracted, as in layer normalization. RMSNorm squares and divides the "
        "elements just as they are.",
        CENTRED,
        CENTRED | {"g * v": "g * (v - sum(x) / len(x))"},
    ),
    Mistake(
        "sum-for-mean",
        "You divide by the vector's length, the root of the sum of squares. Average the squares "
        "before you take the root.",
        {" / len(x)": ""},
    ),
    Mistake(
        "mean-before-square",
        "The elements are averaged before they are squared. Square first: the mean of the squares "
        "is not the square of the mean.",
        {"sum(v**2 for v in x) / len(x)": "(sum(x) / len(x)) ** 2"},
        {"sum(v**2 for v in x) / len(x)": "(sum(map(abs, x)) / len(x)) ** 2"},
    ),
    Mistake(
        "eps-misplaced",
        "`eps` is in the wrong place. Add it to the mean square, after dividing by n and before "
        "taking the root.",
        {"math.sqrt(mean_square + eps)": "math.sqrt(mean_square) + eps"},
        {"mean_square + eps": "mean_square + eps / len(x)"},
    ),
    Mistake(
        "wrong-eps",
        "The number added under the root isn't always the right one. Use the argument `eps`, and "
        "keep its default at 1e-6, which is not layer normalization's.",
        {"eps=1e-6": "eps=1e-5"},
        {"+ eps": "+ 1e-6"},
        {"+ eps": "+ 1e-5"},
    ),
    Mistake(
        "no-root",
        "You divide by the mean square, so doubling the input would halve the output. Divide by "
        "its square root.",
        {"math.sqrt(mean_square + eps)": "mean_square + eps"},
    ),
    Mistake(
        "gamma-too-early",
        "`gamma` is applied before the size is measured, so part of it is normalized away. Take "
        "the root mean square of `x` alone.",
        {"v**2 for v in x": "(g * v) ** 2 for v, g in zip(x, gamma)"},
    ),
    Mistake(
        "eps-as-floor",
        "`eps` acts as a floor under the mean square. Here it is always added: `sqrt(mean_square "
        "+ eps)`.",
        {"mean_square + eps": "max(mean_square, eps)"},
    ),
]

equivalent = {
    "return [g * v / rms for v, g in zip(gamma, x)]": "The two are only multiplied together.",
}
