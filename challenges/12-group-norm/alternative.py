def average(values):
    return sum(values) / len(values)


def group_norm(x, groups, gamma, beta, eps=1e-5):
    # A group's variance is the variance within its channels plus the variance between them.
    means = [average(row) for row in x]
    within = [average([(v - mean) ** 2 for v in row]) for row, mean in zip(x, means)]
    group_of = [c * groups // len(x) for c in range(len(x))]
    y = []
    for row, group, scale, shift in zip(x, group_of, gamma, beta):
        peers = [c for c, other in enumerate(group_of) if other == group]
        centre = average([means[c] for c in peers])
        spread = average([within[c] + (means[c] - centre) ** 2 for c in peers])
        y.append([shift + scale * (spread + eps) ** -0.5 * (v - centre) for v in row])
    return y
