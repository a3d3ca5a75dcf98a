def gae(rewards, values, dones, gamma=0.99, lam=0.95):
    # Forwards: hand each TD error back to every step of its episode so far.
    advantages = [0.0] * len(rewards)
    start = 0
    for t, (reward, done) in enumerate(zip(rewards, dones)):
        target = reward if done else reward + gamma * values[t + 1]
        for s in range(start, t + 1):
            advantages[s] += (gamma * lam) ** (t - s) * (target - values[t])
        if done:
            start = t + 1
    return advantages
