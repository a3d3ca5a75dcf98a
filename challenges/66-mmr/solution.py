from blocks.cosine_similarity import cosine_similarity


def mmr(query, documents, k, diversity=0.5):
    relevance = [cosine_similarity(query, document) for document in documents]
    picked = [relevance.index(max(relevance))]

    def score(i):
        redundancy = max(cosine_similarity(documents[i], documents[j]) for j in picked)
        return (1 - diversity) * relevance[i] - diversity * redundancy

    while len(picked) < min(k, len(documents)):
        remaining = [i for i in range(len(documents)) if i not in picked]
        picked.append(max(remaining, key=score))
    return picked
