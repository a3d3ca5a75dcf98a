from judge.kit import Mistake

RATIO = "math.comb(n - c, k) / math.comb(n, k)"
GUARDED = {"    return": "    if k > n - c:\n        return 1.0\n    return"}

mistakes = [
    Mistake(
        "with-replacement",
        "`1 - (1 - c / n) ** k` lets the same sample be drawn twice, and comes out too low. Each "
        "wrong draw leaves one wrong sample fewer, and one sample fewer in all.",
        {RATIO: "(1 - c / n) ** k"},
        {RATIO: "(1 - c / n) ** k"} | GUARDED,
    ),
    Mistake(
        "chance-of-failing",
        "This is the chance that all `k` samples are wrong. Subtract it from 1.",
        {"1 - math": "math"},
        {"1 - math": "math"} | GUARDED,
    ),
    Mistake(
        "all-correct",
        "This is the chance that all `k` samples are correct. One is enough, so count the ways to "
        "choose only wrong ones, and take the complement.",
        {"1 - math.comb(n - c, k)": "math.comb(c, k)"},
    ),
    Mistake(
        "correct-for-wrong",
        "The numerator chooses from the `c` correct samples. A failure is `k` samples chosen from "
        "the `n - c` wrong ones.",
        {"n - c": "c"},
        {"comb(n - c": "comb(c"} | GUARDED,
    ),
    Mistake(
        "chances-added",
        "`k * c / n` adds up the chances of the tries, and so counts a draw twice when two of its "
        "samples are correct. Work out the chance that none is.",
        {f"1 - {RATIO}": "min(1.0, k * c / n)"},
        {f"1 - {RATIO}": "k * c / n"},
    ),
    Mistake(
        "certain-too-soon",
        "With exactly `k` wrong samples there is still one way to fail: drawing all of them. The "
        "answer is certain to be 1 only when `n - c < k`.",
        {"return 1 -": "return 1.0 if n - c <= k else 1 -"},
    ),
    Mistake(
        "float-overflow",
        "A huge count is turned into a float on its own, and overflows. Keep both counts as "
        "integers until the one division, or multiply ratios that are each at most 1.",
        {"math.comb(n, k)": "float(math.comb(n, k))"},
    ),
    Mistake(
        "floor-division",
        "The ratio is rounded down to 0 or 1 by `//`. Use `/`, which copes with integers of any "
        "size when their quotient is small.",
        {") / math": ") // math"},
    ),
]
