def numerical_gradient(f, x, h=1e-5):
    # Nudge in place, and average the slope ahead with the slope behind.
    here = f(x)
    slopes = []
    for i in range(len(x)):
        x[i] += h
        ahead = (f(x) - here) / h
        x[i] -= 2 * h
        behind = (here - f(x)) / h
        x[i] += h
        slopes.append((ahead + behind) / 2)
    return slopes
