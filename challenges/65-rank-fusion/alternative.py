from fractions import Fraction


def reciprocal_rank_fusion(rankings, k=60):
    # Document by document, in exact fractions. A stable sort keeps tied ids in order.
    def score(document):
        return sum(1 / (Fraction(k) + r.index(document) + 1) for r in rankings if document in r)

    documents = sorted(set().union(*rankings))
    return [(d, float(score(d))) for d in sorted(documents, key=score, reverse=True)]
