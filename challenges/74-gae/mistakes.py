from judge.kit import Mistake

mistakes = [
    Mistake(
        "advantage-crosses-episodes",
        "The running advantage carries on across the end of an episode, so an action gets credit "
        "for a later episode's luck. Multiply it by the mask too.",
        {"lam * m * advantage": "lam * advantage"},
    ),
    Mistake(
        "value-crosses-episodes",
        "The TD error uses `values[t + 1]` even when step `t` ends its episode. No reward follows "
        "an ending, so that term must be 0.",
        {"gamma * m * values": "gamma * values"},
    ),
    Mistake(
        "dones-ignored",
        "The recording is treated as one long episode. Where `dones[t]` is true, drop both the "
        "next value and the next advantage.",
        {"0.0 if dones[t] else 1.0": "1.0"},
    ),
    Mistake(
        "dones-shifted",
        "Episodes are cut one step away from where they end. `dones[t]` separates step `t` from "
        "step `t + 1`, so it is the flag to use at step `t`.",
        {"dones[t]": "[*dones, False][t + 1]"},
        {"dones[t]": "dones[min(t + 1, len(dones) - 1)]"},
        {"dones[t]": "[False, *dones][t]"},
    ),
    Mistake(
        "bootstrap-dropped",
        "The future after the last step counts as 0 even when the episode is unfinished. Use the "
        "last entry of `values` there.",
        {"values[t + 1]": "[*values[:-1], 0.0][t + 1]"},
    ),
    Mistake(
        "wrong-decay",
        "The next advantage fades by only one of the two factors. It is multiplied by their "
        "product, `gamma * lam`.",
        {"gamma * lam * m": "lam * m"},
        {"gamma * lam * m": "gamma * m"},
    ),
    Mistake(
        "left-reversed",
        "The advantages are right but run from last to first. Reverse the list before you return "
        "it.",
        {"advantages[::-1]": "advantages"},
    ),
    Mistake(
        "runs-forwards",
        "The sum is accumulated from the first step onwards, which credits an action with what "
        "came before it. Start at the last step and work back.",
        {"reversed(range(len(rewards)))": "range(len(rewards))", "[::-1]": ""},
        {"reversed(range(len(rewards)))": "range(len(rewards))"},
    ),
    Mistake(
        "returns-not-advantages",
        "Each result is too high by `values[t]`. That sum is the critic's training target: return "
        "the advantage alone.",
        {"append(advantage)": "append(advantage + values[t])"},
    ),
    Mistake(
        "starts-from-bootstrap",
        "The running advantage starts at the bootstrap value. That value already enters through "
        "the last TD error, so start at 0.",
        {"advantage = 0.0": "advantage = values[-1]"},
    ),
]
