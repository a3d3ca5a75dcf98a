from judge.kit import Mistake

IMPORT = "from blocks.cosine_similarity import cosine_similarity"
REDUNDANCY = "max(cosine_similarity(documents[i], documents[j]) for j in picked)"

mistakes = [
    Mistake(
        "weights-swapped",
        "`diversity` weighs relevance, as the paper's λ does. Here it weighs redundancy, and "
        "relevance gets `1 - diversity`.",
        {"(1 - diversity) *": "diversity *", "diversity * red": "(1 - diversity) * red"},
    ),
    Mistake(
        "relevance-not-weighted",
        "Relevance keeps its full weight whatever `diversity` is. Multiply it by `1 - diversity`.",
        {"(1 - diversity) * ": ""},
    ),
    Mistake(
        "one-pick-only",
        "Redundancy is measured against just one of the picks, so a copy of another can get in. "
        "Take the maximum over all of them.",
        {"for j in picked": "for j in picked[-1:]"},
        {"for j in picked": "for j in picked[:1]"},
    ),
    Mistake(
        "not-the-maximum",
        "Redundancy is the mean or the sum of the similarities to the picks. Only the closest pick "
        "should count: use `max`.",
        {REDUNDANCY: "sum" + REDUNDANCY[3:] + " / len(picked)"},
        {REDUNDANCY: "sum" + REDUNDANCY[3:]},
    ),
    Mistake(
        "redundancy-floored",
        "Redundancy never goes below 0, as happens when a running maximum starts there. A document "
        "that points away from every pick has a negative one, and gains by it.",
        {REDUNDANCY: f"max(0, {REDUNDANCY})"},
    ),
    Mistake(
        "dot-product",
        "Similarity is a bare dot product, which favours long vectors. These aren't normalized, so "
        "use the cosine.",
        {IMPORT: "def cosine_similarity(a, b):\n    return sum(x * y for x, y in zip(a, b))"},
    ),
    Mistake(
        "first-pick-by-formula",
        "With `diversity` at 1 the formula gives every document 0 in the first round, and index 0 "
        "wins. Make the first pick by relevance alone.",
        {"relevance.index(max(relevance))": "relevance.index(max(relevance)) * (diversity < 1)"},
    ),
    Mistake(
        "sorted-by-index",
        "The right documents are returned in order of index. Keep the order in which they were "
        "picked.",
        {"return picked": "return sorted(picked)"},
    ),
    Mistake(
        "higher-index-first",
        "Ties go to the higher index, as they do with `max` over `(score, index)` pairs. Take the "
        "lower.",
        {"max(remaining,": "max(remaining[::-1],"},
        {
            "max(remaining,": "max(remaining[::-1],",
            "relevance.index(max(relevance))": "max((r, i) for i, r in enumerate(relevance))[1]",
        },
    ),
    Mistake(
        "stops-at-low-score",
        "Documents with a low score are never picked, as happens when the best score so far "
        "starts at 0 or −1. Start it at `-math.inf`.",
        *(
            {
                "    picked = [": f"    if max(relevance) <= {floor}:\n        return []\n"
                "    picked = [",
                "picked.append": f"if max(map(score, remaining)) <= {floor}:\n            break\n"
                "        picked.append",
            }
            for floor in (0, -1)
        ),
    ),
]

equivalent = {
    "relevance = [cosine_similarity(document, query) for document in documents]": (
        "Cosine similarity is symmetric."
    ),
    "redundancy = max(cosine_similarity(documents[j], documents[i]) for j in picked)": (
        "Cosine similarity is symmetric."
    ),
}
