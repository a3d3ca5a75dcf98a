"""Trains two classifiers, with scaling and without, and asks each about birds and about a grid."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from server.labs.programs.driver import Parts

CLASSES = 3
Rows = list[list[float]]


def train(
    call: "Parts",
    x: Rows,
    y: list[int],
    held_out: Rows,
    known: list[int],
    across: list[float],
    down: list[float],
    rate: float,
    steps: int,
) -> dict[str, Any]:
    def verdicts(labels: list[int]) -> dict[str, Any]:
        predicted, regions = labels[: len(known)], "".join(map(str, labels[len(known) :]))
        confusion = [[0] * CLASSES for _ in range(CLASSES)]
        for species, guess in zip(known, predicted, strict=True):
            confusion[species][guess] += 1
        return {
            "predicted": predicted,
            "correct": sum(confusion[c][c] for c in range(CLASSES)),
            "confusion": confusion,
            "regions": [regions[i : i + len(across)] for i in range(0, len(regions), len(across))],
        }

    def compare(x: Rows, queries: Rows) -> dict[str, Any]:
        shape = [CLASSES, 2], CLASSES, steps
        weight, bias, losses = call("fit_softmax", shape, x, y, CLASSES, rate, steps)
        logits = call.functions["linear"](queries, weight, bias)
        nearest = call("nearest_centroid", [len(queries), range(CLASSES)], x, y, queries)
        return {
            "softmax": verdicts([z.index(max(z)) for z in logits]),
            "centroid": verdicts(nearest),
            "losses": losses,
            "probabilities": [call("softmax", CLASSES, z) for z in logits[: len(known)]],
        }

    queries = held_out + [[a, b] for b in down for a in across]
    scaled = call("standardize", ([len(x), 2], [len(queries), 2]), x, queries)
    return {"scaled": compare(*scaled), "raw": compare(x, queries)}
