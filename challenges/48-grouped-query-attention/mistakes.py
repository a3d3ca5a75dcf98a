from judge.kit import Mistake

mistakes = [
    Mistake(
        "groups-take-turns",
        "The query heads take turns at the key heads: 0, 1, 0, 1. Groups are consecutive, 0, 0, "
        "1, 1, so divide `h` by the group size instead of taking a remainder.",
        {"h // group_size": "h % len(k)"},
        {"h // group_size": "h % group_size"},
    ),
    Mistake(
        "count-for-size",
        "`h` is divided by the number of groups. Divide by the number of heads in a group, "
        "`len(q) // len(k)`.",
        {"h // group_size": "h // len(k)"},
    ),
    Mistake(
        "first-head-for-all",
        "Every query head reads the first head of keys or of values. Each group has its own pair, "
        "`k[g]` and `v[g]`.",
        {"h // group_size": "0"},
        {"v[g]": "v[0]"},
        {"k[g]": "k[0]"},
    ),
    Mistake(
        "one-output-per-group",
        "There is one output for each key head, so some query heads are never used. Loop over the "
        "heads of `q`: each gets an output.",
        {"enumerate(q)": "enumerate(q[: len(k)])", "h // group_size": "h"},
        {"return output": "return output[::group_size]"},
    ),
    Mistake(
        "queries-shared",
        "All the heads of a group give the same output, from one head's queries. They share keys "
        "and values, but each keeps its own queries.",
        {"attention(queries,": "attention(q[g],"},
        {"attention(queries,": "attention(q[g * group_size],"},
    ),
    Mistake(
        "heads-joined",
        "The numbers are right, but the heads have been merged. Return a separate matrix for "
        "each, indexed `[head][token][dim]`.",
        {"return output": "return [sum(rows, []) for rows in zip(*output)]"},
        {"output.append(": "output.extend("},
    ),
]
