def mean_variance(stream):
    n = 0
    mean = 0.0
    m2 = 0.0  # the sum of squared distances from the mean so far
    for x in stream:
        n += 1
        delta = x - mean
        mean += delta / n
        m2 += delta * (x - mean)
    return mean, m2 / n
