import numpy as np


def gae(rewards, values, dones, gamma=0.99, lam=0.95):
    # All T equations at once, as a triangular linear system.
    values, discounts = np.array(values, dtype=float), gamma * ~np.array(dones)
    deltas = rewards + discounts * values[1:] - values[:-1]
    system = np.eye(len(rewards)) - np.diag(lam * discounts[:-1], k=1)
    return np.linalg.solve(system, deltas).tolist()
