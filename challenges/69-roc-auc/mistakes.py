from judge.kit import Mistake

BY_RANK = """
def roc_auc(y_true, scores):
    order = ORDER
    wins = negatives = 0
    for i in order:
        negatives += 1 - y_true[i]
        wins += negatives * y_true[i]
    return wins / (negatives * sum(y_true))
"""

mistakes = [
    Mistake(
        "ties-lose",
        "A positive that ties with a negative earns nothing. It should earn a half, so count "
        "equal scores as well as lower ones.",
        {"below + tied / 2": "below"},
    ),
    Mistake(
        "ties-win",
        "A positive that ties with a negative earns a full point, as happens with `>=` or when "
        "`(score, label)` pairs are sorted. It should earn a half.",
        {"tied / 2": "tied"},
    ),
    Mistake(
        "ties-by-position",
        "Equal scores are taken one at a time, so their order in the list changes the answer. "
        "Handle them as a group: one diagonal step of the curve, or one shared average rank.",
        BY_RANK.replace("ORDER", "sorted(range(len(scores)), key=lambda i: scores[i])"),
        BY_RANK.replace("ORDER", "sorted(range(len(scores)), key=lambda i: -scores[i])[::-1]"),
    ),
    Mistake(
        "backwards",
        "This is 1 minus the area. A pair counts when the positive has the higher score.",
        {"return wins": "return 1 - wins"},
    ),
    Mistake(
        "folded",
        "An area below 0.5 is flipped to lie above it. A model that ranks backwards should be "
        "reported as it is.",
        {"return wins": "return max(wins, len(positives) * len(negatives) - wins)"},
    ),
    Mistake(
        "thresholded",
        "The scores are turned into 0s and 1s first, which leaves one point of the curve and "
        "throws the ranking away. Compare the scores themselves.",
        {"    positives =": "    scores = [s >= 0.5 for s in scores]\n    positives ="},
        {"    positives =": "    scores = [s > 0.5 for s in scores]\n    positives ="},
    ),
    Mistake(
        "all-pairs",
        "The wins are divided by the number of all pairs. Only pairs of one positive and one "
        "negative take part, so multiply the two counts.",
        {"len(positives) * len(negatives)": "len(scores) * (len(scores) - 1) / 2"},
        {"len(positives) * len(negatives)": "len(scores) ** 2"},
    ),
]
