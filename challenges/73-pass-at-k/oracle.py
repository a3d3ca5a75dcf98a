from scipy.stats import hypergeom


def pass_at_k(n, c, k):
    # The number of correct samples among k drawn without replacement is hypergeometric.
    return float(hypergeom.sf(0, n, c, k))
