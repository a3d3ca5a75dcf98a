from judge.kit import Mistake

KEY = "(-item[1], item[0])"

mistakes = [
    Mistake(
        "ranks-from-zero",
        "Ranks are counted from 0. The best document has rank 1, and earns `1 / (k + 1)`.",
        {"start=1": "start=0"},
    ),
    Mistake(
        "not-added-up",
        "A document keeps the points from only one ranking. Add them up over all the rankings that "
        "contain it: that is what rewards agreement.",
        {"scores.get(document, 0.0) + ": ""},
        {"0.0) + 1 / (k + rank)": "0.0), 1 / (k + rank))", "= scores.get": "= max(scores.get"},
    ),
    Mistake(
        "missing-ranked-last",
        "A ranking that leaves a document out still gives it points, as if it came last. It should "
        "give none.",
        {
            "    return": "    for ranking in rankings:\n"
            "        for document in scores.keys() - ranking:\n"
            "            scores[document] += 1 / (k + len(ranking) + 1)\n    return"
        },
    ),
    Mistake(
        "averaged",
        "The points are averaged, where they should be added. A document that more searches found "
        "is meant to score more.",
        {"1 / (k + rank)": "1 / (k + rank) / len(rankings)"},
        {"1 / (k + rank)": "1 / (k + rank) / sum(document in r for r in rankings)"},
    ),
    Mistake(
        "worst-first",
        "The list starts with the lowest score. A low rank is good, but a high fused score is "
        "better, so sort downwards.",
        {"-item[1]": "item[1]"},
    ),
    Mistake(
        "tie-break",
        "Documents with equal scores aren't in order of id. Sort by `(-score, id)`.",
        {KEY: "-item[1]"},
        {KEY: "(item[1], item[0]), reverse=True"},
    ),
    Mistake(
        "k-not-used",
        "The scores don't depend on the argument `k`. It is added to each rank, before you take "
        "the reciprocal.",
        {"(k + rank)": "(60 + rank)"},
        {"(k + rank)": "rank"},
    ),
]
