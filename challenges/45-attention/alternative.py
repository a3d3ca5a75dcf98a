import math


def attention(q, k, v):
    # Scale the queries first, add up whole rows of v, and normalize once at the end.
    output = []
    for row in q:
        query = [x * len(row) ** -0.5 for x in row]
        scores = [math.fsum(a * b for a, b in zip(query, key)) for key in k]
        top = max(scores)
        total, blend = 0.0, [0.0] * len(v[0])
        for score, value in zip(scores, v):
            weight = math.exp(score - top)
            total += weight
            blend = [b + weight * x for b, x in zip(blend, value)]
        output.append([b / total for b in blend])
    return output
