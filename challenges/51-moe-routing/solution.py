from blocks.softmax import softmax


def choose(row, k):
    # The sort is stable, so equal logits stay in order of expert number.
    experts = sorted(range(len(row)), key=lambda e: -row[e])[:k]
    weights = softmax([row[e] for e in experts])
    return list(zip(experts, weights))


def route(logits, k, capacity):
    choices = [choose(row, k) for row in logits]
    load = [0] * len(logits[0])
    routes = [[] for _ in logits]
    for rank in range(k):
        for token in range(len(logits)):
            expert, weight = choices[token][rank]
            if load[expert] < capacity:
                load[expert] += 1
                routes[token].append((expert, weight))
    return routes
