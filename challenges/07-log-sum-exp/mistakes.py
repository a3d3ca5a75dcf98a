from judge.kit import Mistake

GUARD = "    if m == -math.inf:\n        return -math.inf\n"
UNSHIFTED = {"m + math.log": "math.log", "v - m": "v"}

mistakes = [
    Mistake(
        "no-shift",
        "The sum leaves the range of a float before the log can bring it back. Subtract the "
        "maximum inside `exp`, and add it again after the log.",
        UNSHIFTED,
        UNSHIFTED | {GUARD: ""},
    ),
    Mistake(
        "shift-not-restored",
        "The maximum is subtracted but never added back. In softmax the shift cancels, but here "
        "the answer is `m + log(total)`.",
        {"m + math.log": "math.log"},
        {"m + math.log": "math.log", GUARD: ""},
    ),
    Mistake(
        "all-minus-infinity",
        "A list of nothing but `-inf` goes wrong, because `-inf - -inf` is NaN. If the maximum is "
        "`-math.inf`, return it straight away.",
        {GUARD: ""},
    ),
    Mistake(
        "any-minus-infinity",
        "A single `-inf` makes your whole answer `-inf`. It is only a term of 0 in the sum: the "
        "answer is `-inf` when all the elements are.",
        {"m == -math.inf": "-math.inf in x"},
    ),
    Mistake(
        "wrong-base",
        "The logarithm has the wrong base. Only the natural log, `math.log`, undoes `math.exp`.",
        {"math.log(": "math.log10("},
        {"math.log(": "math.log2("},
    ),
    Mistake(
        "no-logarithm",
        "The shifted sum is added to the maximum as it is. Take its logarithm first.",
        {"math.log(": "("},
    ),
    Mistake(
        "tied-maximum-dropped",
        "A maximum that appears several times is counted only once. Every element has its own "
        "term in the sum, equal or not.",
        {"for v in x))": "for v in x if v != m) + 1)"},
    ),
    Mistake(
        "maximum-from-zero",
        "When every element is very negative, all your terms round to 0 and have no log. Shift by "
        "the largest element even if it is negative: a search for it must not start from 0.",
        {"m = max(x)": "m = max(0.0, *x)"},
        {"    return m + math": "    m = max(m, 0.0)\n    return m + math"},
    ),
    Mistake(
        "zero-for-impossible",
        "A list of nothing but `-inf` gives 0. The sum is 0, but you return its log, which is "
        "`-math.inf`.",
        {"return -math.inf": "return 0.0"},
    ),
]
