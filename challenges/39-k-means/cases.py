import math

from judge.kit import Example, is_integer, is_matrix

examples = [
    Example(
        "Each centroid claims the two points on its side and moves to their middle. After that "
        "nothing changes, so the second step is idle.",
        points=[[0.0, 0.0], [0.0, 2.0], [6.0, 0.0], [6.0, 2.0]],
        centroids=[[1.0, 0.0], [5.0, 2.0]],
        steps=2,
    ),
    Example(
        "The point at 2 first joins cluster 1, whose centroid moves off to 7. The labels are taken "
        "after that move, so the point ends in cluster 0.",
        points=[[0.0], [2.0], [9.0], [10.0]],
        centroids=[[0.0], [3.0]],
        steps=1,
    ),
    Example(
        "No point chooses the centroid at 50. It has no mean to move to, and stays where it is.",
        points=[[1.0], [2.0], [6.0]],
        centroids=[[50.0], [0.0]],
        steps=3,
    ),
]

constraints = {
    "`points` has 1 to 500 equally long rows of numbers between −1,000,000 and 1,000,000.": (
        lambda points: is_matrix(points) and len(points) <= 500
    ),
    "`centroids` has 1 to 20 rows like those of `points`.": (
        lambda points, centroids: (
            is_matrix(centroids, None, len(points[0])) and len(centroids) <= 20
        )
    ),
    "`steps` is a whole number from 0 to 100.": lambda steps: is_integer(steps, 0, 100),
}

oracle_skips = {
    "empty": "scikit-learn moves the centroid of an empty cluster.",
    "No point chooses": "scikit-learn moves the centroid of an empty cluster.",
    "no steps": "scikit-learn takes at least one step.",
    "tie": "scikit-learn centres the points first, and the rounding can undo a tie.",
}


def clear(points, centroids, steps, margin):
    """Whether no cluster is ever empty, and no point ever close to a boundary."""
    for _ in range(steps + 1):
        groups = [[] for _ in centroids]
        for point in points:
            ranked = sorted((math.dist(point, c), j) for j, c in enumerate(centroids))
            if len(ranked) > 1 and ranked[1][0] - ranked[0][0] < margin:
                return False
            groups[ranked[0][1]].append(point)
        if not all(groups):
            return False
        centroids = [[sum(column) / len(group) for column in zip(*group)] for group in groups]
    return True


def cases(draw):
    def case(n, d, k, steps, low=-3, high=3):
        while True:
            points, centroids = draw.matrix(n, d, low, high), draw.matrix(k, d, low, high)
            if clear(points, centroids, steps, (high - low) / 1000):
                return dict(points=points, centroids=centroids, steps=steps)

    def placed(points, centroids, steps):
        """A layout, moved by an exactly representable amount."""
        offset = [draw.exact(1, 20) for _ in points[0]]
        points, centroids = (
            [[v + o for v, o in zip(row, offset)] for row in t] for t in (points, centroids)
        )
        return dict(points=points, centroids=centroids, steps=steps)

    def line(points, centroids, steps):
        return placed([[v] for v in points], [[v] for v in centroids], steps)

    creeping = [0, 2, 4.5, 6.5, 8.25, 18]
    yield "one step", case(draw.size(4, 7), 2, 2, 1)
    yield "two steps", case(draw.size(5, 9), 2, 2, 2)
    yield "no steps", case(3, 2, 2, 0)
    yield "three clusters", case(draw.size(6, 12), 2, 3, 3)
    yield "one cluster", case(4, 2, 1, 1)
    yield "one point", case(1, 3, 1, 2)
    yield "one feature", case(5, 1, 2, 2)
    yield "four features", case(6, 4, 3, 2)
    yield "a cluster for every point", case(3, 2, 3, 2)
    yield "far more steps than needed", case(6, 2, 2, 20)
    yield "far from the origin", case(5, 2, 2, 2, 995, 1000)
    yield "huge distances", case(5, 2, 2, 2, -900000, 900000)
    yield (
        "a point far from every centroid",
        line([-900000, 900000], [-900000, -800000], 1),
    )
    yield "tiny distances", case(5, 2, 2, 3, -0.001, 0.001)
    yield "labels change after the last move", line([0, 2, 9, 10], [0, 3], 1)
    yield "stopped before it settles", line(creeping, [0, 1], 2)
    yield "slow to settle", line(creeping, [0, 1], 8)
    tiny = placed([[v] for v in creeping], [[0], [1]], 8)
    yield (
        "tiny moves still count",
        tiny | {name: [[v / 1e6] for (v,) in tiny[name]] for name in ("points", "centroids")},
    )
    yield "centroids keep their order", line([9, 0, 5, 1, 10], [8, -1, 4], 2)
    yield "repeated points all count", line([0, 0, 0, 2, 9], [1, 7], 1)
    yield "a diagonal is the shorter way", placed([[0, 0], [6, 0], [3, 4]], [[5, 0], [3, 3]], 1)
    yield "tie between two centroids", line([-3, 0, 3], [1, -1], 1)
    yield "tie in the final labels", line([0, 2, 6], [0, 3], 1)
    yield "empty first cluster", line([0, 1, 5], [40, 0, 4], 2)
    yield "empty last cluster", line([0, 1, 5], [2, -30], 2)
    yield "empty at first, then chosen", line([0, 1, 8], [0, 0], 2)
    yield "empty after it has moved", line([0, 1, 7, 8], [-3, 4.5, 11], 3)
    yield "empty clusters outnumber the points", line([1, 2], [9, 0, -7, 12], 1)
