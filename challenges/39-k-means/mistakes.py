from judge.kit import Mistake

MEAN = "[sum(column) / len(members) for column in zip(*members)]"

mistakes = [
    Mistake(
        "stale-labels",
        "The labels come from before the last move, so some may not name the nearest of the "
        "centroids that you return. Assign once more after the loop.",
        {
            "list(centroids)": "list(centroids)\n    labels = assign(points, centroids)",
            "centroids, assign(points, centroids)": "centroids, labels",
        },
        {"centroids, assign(points, centroids)": "centroids, labels"},
        {
            "list(centroids)": "list(centroids)\n    labels = []",
            "centroids, assign(points, centroids)": "centroids, labels",
        },
    ),
    Mistake(
        "empty-to-origin",
        "A cluster with no points has its centroid reset to zeros. Leave it where it was.",
        {"if members:": "if members := members or [[0.0] * len(points[0])]:"},
    ),
    Mistake(
        "empty-unguarded",
        "A cluster with no points has no mean, and your code tries to take one. Keep its old "
        "centroid instead.",
        {"if members:": "if True:"},
        {
            "if members:": "if True:",
            MEAN: "[sum(p[i] for p in members) / len(members) for i in range(len(points[0]))]",
        },
    ),
    Mistake(
        "assigned-once",
        "The points are assigned only once, so nothing moves after the first step. Assign them "
        "afresh in every step, and compare copies if you stop early.",
        {"range(steps)": "range(min(steps, 1))"},
    ),
    Mistake(
        "runs-to-the-end",
        "The loop runs until nothing changes, whatever `steps` says. Take no more than `steps`.",
        {"range(steps)": "range(25)"},
    ),
    Mistake(
        "moved-mid-step",
        "Points are assigned again after each centroid moves. Within one step, assign all the "
        "points first and only then move the centroids.",
        {"zip(points, labels)": "zip(points, assign(points, centroids))"},
    ),
    Mistake(
        "tie-to-last",
        "A point that is equally near two centroids goes to the later one. Replace the best so "
        "far only when another is strictly nearer.",
        {"min(indices,": "min(reversed(indices),"},
    ),
    Mistake(
        "manhattan",
        "Points are assigned by the sum of absolute differences. A mean is the best centre for "
        "squared differences, so use Euclidean distance.",
        {"math.dist(point, centroids[j])": "sum(abs(a - b) for a, b in zip(point, centroids[j]))"},
    ),
    Mistake(
        "one-step-too-many",
        "The centroids move once more than `steps` says. The last assignment only labels the "
        "points, and no move follows it.",
        {"range(steps)": "range(steps + 1)"},
    ),
]
