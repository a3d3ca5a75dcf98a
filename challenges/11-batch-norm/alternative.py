import itertools


def batch_norm(x, gamma, beta, running_mean, running_var, training, momentum=0.1, eps=1e-5):
    # One feature at a time, in place. The variance comes from the gaps between pairs of examples.
    n = len(x)
    for j in range(len(gamma)):
        mean, var = running_mean[j], running_var[j]
        if training:
            gaps = sum((a[j] - b[j]) ** 2 for a, b in itertools.combinations(x, 2))
            mean, var = sum(row[j] for row in x) / n, gaps / n**2
            running_mean[j] += momentum * (mean - running_mean[j])
            running_var[j] += momentum * (gaps / (n * (n - 1)) - running_var[j])
        scale = gamma[j] * (var + eps) ** -0.5
        for row in x:
            row[j] = scale * row[j] + (beta[j] - scale * mean)
    return x, running_mean, running_var
