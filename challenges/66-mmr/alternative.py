import math


def mmr(query, documents, k, diversity=0.5):
    # Between unit vectors, the cosine is 1 minus half the squared distance. Each candidate
    # remembers how far it is from the nearest pick.
    query, *points = ([v / math.hypot(*x) for v in x] for x in (query, *documents))
    far = [math.dist(query, point) ** 2 for point in points]
    gap = dict.fromkeys(range(len(points)), math.inf)
    costs, picked = dict(enumerate(far)), []
    while costs and len(picked) < k:
        best = min(costs, key=costs.get)
        picked.append(best)
        gap = {
            i: min(g, math.dist(points[i], points[best]) ** 2) for i, g in gap.items() if i != best
        }
        costs = {i: (1 - diversity) * far[i] - diversity * g for i, g in gap.items()}
    return picked
