def pass_at_k(n, c, k):
    # Draw one sample at a time, and add up the chance that each is the first correct one.
    passed, all_wrong = 0.0, 1.0
    for drawn in range(min(k, n - c + 1)):
        passed += all_wrong * c / (n - drawn)
        all_wrong *= (n - c - drawn) / (n - drawn)
    return passed
