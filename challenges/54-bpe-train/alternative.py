def train_bpe(text, num_merges):
    # A linked list, with the places where each pair starts: a merge touches only its neighbours.
    ids = dict(enumerate(text.encode()))
    after = {i: i + 1 for i in ids}
    before = {i: i - 1 for i in ids}
    places = {}

    def starts(i):
        linked = i in ids and after[i] in ids
        return places.setdefault((ids[i], ids[after[i]]), set()) if linked else set()

    for i in ids:
        starts(i).add(i)
    merges = []
    while len(merges) < num_merges and len(ids) > 1:
        best = max(sorted(places), key=lambda pair: len(places[pair]))
        while places[best]:
            i = min(places[best])
            j = after[i]
            for place in (before[i], i, j):
                starts(place).discard(place)
            del ids[j]
            ids[i], after[i], before[after[j]] = 256 + len(merges), after[j], i
            for place in (before[i], i):
                starts(place).add(place)
        merges.append(best)
    return merges
