from judge.kit import Mistake

mistakes = [
    Mistake(
        "always-tanh",
        'The tanh form is used even when `approximate` is `"none"`. Any non-empty string counts '
        'as true, so test `approximate == "tanh"`.',
        {'if approximate == "tanh"': "if approximate"},
    ),
    Mistake(
        "always-exact",
        'The exact form is used even when `approximate` is `"tanh"`. A model that was trained '
        "with the approximation needs the approximation.",
        {'phi_tanh if approximate == "tanh" else phi_exact': "phi_exact"},
    ),
    Mistake(
        "share-only",
        "This is Φ(v), the share to keep. Multiply it by `v` itself.",
        {"v * phi(v)": "phi(v)"},
    ),
    Mistake(
        "erf-not-rescaled",
        "The error function isn't on the scale of the standard normal distribution. Divide `v` by "
        "`math.sqrt(2)` inside `erf`.",
        {"v / math.sqrt(2)": "v"},
        {"v / math.sqrt(2)": "v / 2"},
        {"v / math.sqrt(2)": "v * math.sqrt(2)"},
    ),
    Mistake(
        "cubic-outside-bracket",
        "In the tanh form, √(2/π) multiplies only `v`. It has to multiply the cubic term too: put "
        "`v + 0.044715 * v**3` in brackets.",
        {"(v + 0.044715 * v**3)": "v + 0.044715 * v**3"},
    ),
    Mistake(
        "cubic-term",
        "The second term inside `tanh` is off. It is `0.044715 * v**3`: check the digits and the "
        "power.",
        {"0.044715": "0.44715"},
        {"0.044715": "0.0447"},
        {"0.044715": "0.04715"},
        {"v**3": "v**2"},
        {"v**3": "v * 3"},
    ),
    Mistake(
        "tanh-factor",
        "The factor inside `tanh` is off. It is `math.sqrt(2 / math.pi)`, at full precision, with "
        "the whole fraction under the root.",
        {"math.sqrt(2 / math.pi)": "math.sqrt(2) / math.pi"},
        {"math.sqrt(2 / math.pi)": "math.sqrt(math.pi / 2)"},
        {"math.sqrt(2 / math.pi)": "2 / math.pi"},
        {"math.sqrt(2 / math.pi)": "0.7979"},
    ),
]
