from judge.kit import Mistake

F1 = "ratio(2 * precision * recall, precision + recall)"

mistakes = [
    Mistake(
        "swapped",
        "Precision and recall have changed places. Precision divides by what was predicted "
        "positive, and recall by what really is.",
        {"return precision, recall,": "return recall, precision,"},
    ),
    Mistake(
        "wrong-mean",
        "F1 is computed as an arithmetic or geometric mean, and both are too kind to a lopsided "
        "pair. It is the harmonic mean, `2 * p * r / (p + r)`.",
        {F1: "(precision + recall) / 2"},
        {F1: "(precision * recall) ** 0.5"},
    ),
    Mistake(
        "half-f1",
        "F1 is half of what it should be. The numerator is `2 * precision * recall`.",
        {"2 * precision": "precision"},
    ),
    Mistake(
        "negatives-as-hits",
        "Every correct prediction is counted as a true positive. Only those where both labels are "
        "1 count; true negatives play no part.",
        {"pairs.count((1, 1))": "pairs.count((1, 1)) + pairs.count((0, 0))"},
    ),
    Mistake(
        "zero-denominator",
        "A denominator can be 0: when nothing is flagged, when nothing is really positive, or, for "
        "F1, when there are no hits. Guard all three, and give 0.",
        {"part / whole if whole else 0.0": "part / whole"},
        {F1: "2 * precision * recall / (precision + recall)"},
    ),
    Mistake(
        "one-for-nothing",
        "A score with a denominator of 0 comes out as 1. The convention here is 0, so that a model "
        "earns nothing by staying silent.",
        {"else 0.0": "else 1.0"},
        {"ratio(tp, tp + fp)": "tp / (tp + fp) if tp + fp else 1.0"},
        {
            "ratio(tp, tp + fp)": "tp / (tp + fp) if tp + fp else 1.0",
            "ratio(tp, tp + fn)": "tp / (tp + fn) if tp + fn else 1.0",
        },
        {"ratio(tp, tp + fn)": "tp / (tp + fn) if tp + fn else 1.0"},
    ),
]
