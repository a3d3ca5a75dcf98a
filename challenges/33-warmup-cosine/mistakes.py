from judge.kit import Mistake

PROGRESS = "(step - warmup) / (total - warmup)"
SHARE = "(1 + math.cos(math.pi * progress)) / 2"

mistakes = [
    Mistake(
        "progress-ignores-warmup",
        "The decay is measured over the wrong stretch. It runs from `warmup` to `total`, so the "
        "progress is `(step - warmup) / (total - warmup)`.",
        {PROGRESS: "step / total"},
        {PROGRESS: "(step - warmup) / total"},
        {PROGRESS: "step / (total - warmup)"},
        {PROGRESS: "(step - warmup) / total if step <= total else 1"},
        {PROGRESS: "(step - warmup) / max(total - warmup - 1, 1)"},
    ),
    Mistake(
        "rises-after-the-end",
        "After `total` the cosine carries on, and the rate climbs again. Hold it at `floor`.",
        {f"min({PROGRESS}, 1)": PROGRESS},
    ),
    Mistake(
        "zero-after-the-end",
        "After `total` the rate drops to 0. It should stay at `floor`.",
        {"    progress =": "    if step > total:\n        return 0.0\n    progress ="},
        {"    progress =": "    if step >= total:\n        return 0.0\n    progress ="},
    ),
    Mistake(
        "warmup-off-by-one",
        "The warmup is one step out. Here step 0 has a rate of 0, and the peak comes at step "
        "`warmup`: `peak * step / warmup`.",
        {"step / warmup": "(step + 1) / warmup"},
        {"step / warmup": "(step + 1) / (warmup + 1)"},
    ),
    Mistake(
        "floor-during-warmup",
        "The floor affects your warmup. It is only where the decay ends: the warmup climbs from 0.",
        {"peak * step / warmup": "floor + (peak - floor) * step / warmup"},
        {"peak * step / warmup": "max(floor, peak * step / warmup)"},
    ),
    Mistake(
        "floor-misapplied",
        "The decay is right only when `floor` is 0. Scale the cosine to the gap, `peak - floor`, "
        "and add `floor` to that.",
        {"(peak - floor)": "peak"},
        {f"floor + (peak - floor) * {SHARE}": f"max(floor, peak * {SHARE})"},
        {"floor + (peak - floor)": "peak"},
    ),
    Mistake(
        "wrong-curve",
        "The decay has the wrong shape. It is half a wave, from cos 0 to cos π, moved into the "
        "range from 1 to 0: `(1 + cos(pi * progress)) / 2`.",
        {SHARE: "math.cos(math.pi * progress / 2)"},
        {SHARE: "math.cos(math.pi * progress)"},
        {SHARE: "(1 - progress)"},
        {"math.pi * progress": "progress"},
    ),
    Mistake(
        "no-warmup-divides-by-zero",
        "With a `warmup` of 0, step 0 divides by zero. Enter the warmup only when `step < warmup`.",
        {"step < warmup": "step <= warmup"},
    ),
]
