def gae(rewards, values, dones, gamma=0.99, lam=0.95):
    advantages = []
    advantage = 0.0
    for t in reversed(range(len(rewards))):
        m = 0.0 if dones[t] else 1.0
        delta = rewards[t] + gamma * m * values[t + 1] - values[t]
        advantage = delta + gamma * lam * m * advantage
        advantages.append(advantage)
    return advantages[::-1]
