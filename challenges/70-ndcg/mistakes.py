from judge.kit import Mistake

mistakes = [
    Mistake(
        "ideal-from-top-k",
        "The list is cut to `k` before it is sorted, so a good result that was ranked too low "
        "costs nothing. Sort the whole list, then cut.",
        {"sorted(relevances,": "sorted(relevances[:k],"},
    ),
    Mistake(
        "ideal-not-cut",
        "The ideal is summed over the whole list, so even a perfect top `k` can fall short of 1. "
        "Both sums stop at `k`.",
        {"reverse=True), k)": "reverse=True), len(relevances))"},
    ),
    Mistake(
        "exponential-gain",
        "This uses the gain `2**r - 1`. That variant is common too, but here the gain is the "
        "relevance itself.",
        {"sum(r /": "sum((2**r - 1) /"},
    ),
    Mistake(
        "discount-shifted",
        "The discount is off by one place. The first result is divided by `log2(2)` and the second "
        "by `log2(3)`: that is `log2(i + 2)` when `i` counts from 0.",
        {"rank + 1": "rank + 2"},
        {"rank + 1": "max(rank, 2)"},
    ),
    Mistake(
        "ideal-ascending",
        "The ideal list is sorted with its worst result first. Pass `reverse=True`.",
        {", reverse=True": ""},
    ),
    Mistake(
        "not-normalized",
        "This is the DCG itself. Divide it by the DCG of the best possible order.",
        {"dcg(relevances, k) / ideal": "dcg(relevances, k)"},
    ),
    Mistake(
        "nothing-relevant",
        "When every relevance is 0, so is the ideal. Check for that before dividing, and return 0.",
        {" if ideal else 0.0": ""},
        {"else 0.0": "else 1.0"},
    ),
    Mistake(
        "sorted-in-place",
        "The list is compared with itself, so any order scores 1. `.sort()` rearranges the "
        "ranking that you were given; `sorted` makes a copy.",
        {"    ideal =": "    relevances.sort(reverse=True)\n    ideal ="},
    ),
]
