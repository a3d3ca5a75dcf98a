from judge.kit import Mistake

mistakes = [
    Mistake(
        "groups-as-size",
        "`groups` is used as the number of channels in a group. It is the number of groups, and "
        "each holds `len(x) // groups` channels.",
        {"len(x) // groups": "groups"},
    ),
    Mistake(
        "groups-interleaved",
        "The channels are dealt out in turn, like cards. A group is a run of consecutive channels: "
        "channel `c` is in group `c // size`, not `c % groups`.",
        {
            "for c in channels:\n": (
                "for c in channels:\n"
                "            mean, var = mean_variance(sum(x[c % groups :: groups], []))\n"
                "            std = math.sqrt(var + eps)\n"
            )
        },
    ),
    Mistake(
        "each-channel-alone",
        "Each channel is normalized with its own statistics. All the channels of a group share one "
        "mean and one variance.",
        {"len(x) // groups": "1"},
    ),
    Mistake(
        "all-channels-together",
        "One mean and one variance serve the whole input. Each group needs its own, from its own "
        "rows only.",
        {"len(x) // groups": "len(x)"},
    ),
    Mistake(
        "variances-averaged",
        "The group's variance is taken as the average of its channels' variances, which misses the "
        "differences between channels. Measure every value from the group's mean.",
        {"var + eps": "sum(mean_variance(x[c])[1] for c in channels) / size + eps"},
    ),
    Mistake(
        "gamma-index",
        "`gamma` and `beta` are looked up by the wrong number. Use the channel's index in the "
        "whole of `x`, not the index of its group or its place within the group.",
        {"gamma[c]": "gamma[c // size]", "beta[c]": "beta[c // size]"},
        {"gamma[c]": "gamma[c - start]", "beta[c]": "beta[c - start]"},
    ),
    Mistake(
        "sample-variance",
        "The squared distances are divided by one less than their number. Divide by the full "
        "count of values in the group.",
        {"var + eps": "var * size * len(x[0]) / (size * len(x[0]) - 1) + eps"},
    ),
    Mistake(
        "eps-outside-root",
        "`eps` is added to the group's standard deviation. Add it to the variance, and then take "
        "the root.",
        {"math.sqrt(var + eps)": "math.sqrt(var) + eps"},
    ),
]
