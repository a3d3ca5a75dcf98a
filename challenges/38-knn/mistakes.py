from judge.kit import Mistake

KEY = "math.dist(query, x[i])"
WINNER = "min(votes, key=lambda label: (-votes[label], label))"

mistakes = [
    Mistake(
        "vote-tie-to-nearest",
        "A tied vote goes to the label that was met first, as it does with `most_common` or a "
        "plain `max`. It must go to the smallest label.",
        {WINNER: "votes.most_common(1)[0][0]"},
    ),
    Mistake(
        "vote-tie-unordered",
        "A tied vote doesn't always go to the smallest label. A set has no order to rely on, and "
        "`max` of `(count, label)` pairs prefers the largest. Try `min` of `(-count, label)`.",
        {WINNER: "max(votes, key=lambda label: (votes[label], label))"},
        {WINNER: "max(set(y[i] for i in order[:k]), key=votes.get)"},
    ),
    Mistake(
        "distance-tie-by-label",
        "Equally distant rows are ordered by label, which is what sorting `(distance, label)` "
        "pairs does. Sort by distance alone, so that the earlier row stays first.",
        {KEY: f"({KEY}, y[i])"},
    ),
    Mistake(
        "furthest",
        "The rows that vote are the furthest ones. Unlike a similarity, a distance is best when "
        "it is small.",
        {KEY: f"-{KEY}"},
        {"order[:k]": "order[-k:]"},
    ),
    Mistake(
        "manhattan",
        "Neighbours are ranked by the sum of absolute differences. Euclidean distance squares "
        "them, and can choose other rows.",
        {KEY: "sum(abs(a - b) for a, b in zip(query, x[i]))"},
    ),
    Mistake(
        "only-nearest",
        "The single nearest row decides. Each of the `k` nearest has an equal vote.",
        {"order[:k]": "order[:1]"},
    ),
    Mistake(
        "labels-averaged",
        "The neighbours' labels are averaged, but labels are names: halfway between 0 and 2 is "
        "not class 1. Count them.",
        {WINNER: "round(sum(votes.elements()) / k)"},
    ),
    Mistake(
        "distance-tie-by-row",
        "Among equally distant rows, the earlier one isn't always taken first. Sort the row "
        "numbers by distance alone, and equal ones keep their order.",
        {KEY: f"({KEY}, x[i])"},
        {KEY: f"({KEY}, -i)"},
    ),
    Mistake(
        "one-voter-too-many",
        "One row more than `k` gets a vote. The `k` nearest are `order[:k]`.",
        {"order[:k]": "order[: k + 1]"},
    ),
]
