"""Batch norm on one feature, and batch norm beside layer norm on one matrix."""

import math
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from server.labs.programs.driver import Parts

EPS = 0.001
MOMENTUM = 0.1
FROZEN = 4.15, 2.6244
BATCHES = 60


def feature(
    call: "Parts", x: list[float], training: bool, gamma: float, beta: float
) -> dict[str, Any]:
    n = len(x)

    def batch_norm(gamma: float, beta: float, running: Any, training: bool) -> tuple[Any, Any]:
        arguments = [[v] for v in x], [gamma], [beta], [running[0]], [running[1]], training
        y, [mean], [variance] = call("batch_norm", ([n, 1], 1, 1), *arguments, MOMENTUM, EPS)
        return [v for [v] in y], [mean, variance]

    def spread(values: list[float]) -> dict[str, float]:
        mean, variance = call.functions["mean_variance"](values)
        return {"mean": mean, "std": math.sqrt(variance)}

    batch_mean, batch_variance = call("mean_variance", 2, x)
    mean, variance = (batch_mean, batch_variance) if training else FROZEN
    denominator = math.sqrt(variance + EPS)
    z, _ = batch_norm(1.0, 0.0, FROZEN, training)
    y, _ = batch_norm(gamma, beta, FROZEN, training)
    running = [[0.0, 1.0]]
    for _ in range(BATCHES):
        running.append(batch_norm(gamma, beta, running[-1], True)[1])
    of_x, of_z = spread(x), spread(z)
    return {
        "eps": EPS,
        "mean": mean,
        "variance": variance,
        "denominator": denominator,
        "x": {"values": x, "measured": of_x, "predicted": of_x},
        "z": {
            "values": z,
            "measured": of_z,
            "predicted": {
                "mean": (batch_mean - mean) / denominator,
                "std": of_x["std"] / denominator,
            },
        },
        "y": {
            "values": y,
            "measured": spread(y),
            "predicted": {"mean": gamma * of_z["mean"] + beta, "std": abs(gamma) * of_z["std"]},
        },
        "running_means": [mean for mean, _ in running],
        "running_variances": [variance for _, variance in running],
        "batch_variance": batch_variance,
        "sample_variance": batch_variance * n / (n - 1),
    }


def matrix(call: "Parts", before: list[list[float]], after: list[list[float]]) -> dict[str, Any]:
    n, d = len(before), len(before[0])
    ones, zeros = [1.0] * d, [0.0] * d

    def by_batch(x: list[list[float]]) -> Any:
        arguments = x, ones, zeros, zeros, ones, True, MOMENTUM, EPS
        return call("batch_norm", ([n, d], d, d), *arguments)[0]

    def by_layer(x: list[list[float]]) -> Any:
        return [call("layer_norm", d, row, ones, zeros, EPS) for row in x]

    return {
        "x": {"before": before, "after": after},
        "batch_norm": {"before": by_batch(before), "after": by_batch(after)},
        "layer_norm": {"before": by_layer(before), "after": by_layer(after)},
    }
