import math


def unit(vector):
    length = math.hypot(*vector)
    return [v / length for v in vector]


def info_nce(queries, keys, temperature=0.07):
    # Between unit vectors, the cosine is 1 minus half the squared distance, and the 1 cancels.
    keys = [unit(key) for key in keys]
    losses = []
    for i, query in enumerate(map(unit, queries)):
        costs = [math.dist(query, key) ** 2 / (2 * temperature) for key in keys]
        least = min(costs)
        losses.append(costs[i] - least + math.log(sum(math.exp(least - c) for c in costs)))
    return math.fsum(losses) / len(losses)
