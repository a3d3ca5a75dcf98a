from scipy.spatial.distance import cdist


def mmr(query, documents, k, diversity=0.5):
    relevance = 1 - cdist([query], documents, "cosine")[0]
    similarity = 1 - cdist(documents, documents, "cosine")
    picked = [int(relevance.argmax())]
    for _ in range(min(k, len(documents)) - 1):
        scores = (1 - diversity) * relevance - diversity * similarity[picked].max(axis=0)
        scores[picked] = float("-inf")
        picked.append(int(scores.argmax()))
    return picked
