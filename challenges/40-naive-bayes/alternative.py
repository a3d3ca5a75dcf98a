import math


def naive_bayes(counts, y, queries, alpha=1.0):
    # Tally in one pass, keep numerators and denominators apart, and normalize pair by pair.
    tallies = [[0] * len(counts[0]) for _ in range(max(y) + 1)]
    for row, label in zip(counts, y):
        for word, count in enumerate(row):
            tallies[label][word] += count

    def posterior(query):
        scores = [
            math.log(y.count(c))
            + math.fsum(q * math.log(n + alpha) for q, n in zip(query, tally) if q)
            - sum(query) * math.log(sum(tally) + alpha * len(tally))
            for c, tally in enumerate(tallies)
        ]
        total = scores[0]
        for score in scores[1:]:
            total = max(total, score) + math.log1p(math.exp(-abs(total - score)))
        return [score - total for score in scores]

    return [posterior(query) for query in queries]
