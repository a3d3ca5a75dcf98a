"""The normalization lab: one feature across a batch, and two norms on one matrix."""

from typing import Literal

from pydantic import Field

from judge.job import Sandbox
from judge.results import Model
from server.labs.listing import PARTS
from server.labs.models import LabReply, Swaps
from server.labs.running import Program, draw
from server.learning.learner import Learner

SECONDS = 0.5
DATA_SETS = {
    "shifted": [2.0, 2.7, 3.4, 4.0, 4.8, 5.1, 5.4, 5.8],
    "wide": [-6.5, 5.8, -2.4, 7.2, 0.6, -4.1, 3.3, -0.9],
    "outlier": [1.0, 1.3, 0.8, 7.5, 1.1, 0.9, 1.4, 1.2],
    "constant": [3.0] * 8,
}
MATRIX = [
    [1.0, 4.0, -2.0, 0.5],
    [2.5, -1.0, 0.0, 3.0],
    [-1.5, 2.0, 3.5, 1.0],
    [0.0, 0.5, -3.0, -2.5],
]
FEATURE = Program("normalization", "feature", ["batch-norm"], ["running-variance"])
BOTH_NORMS = Program("normalization", "matrix", PARTS["normalization"])


class FeatureRequest(Swaps):
    data: Literal["shifted", "wide", "outlier", "constant"] = "shifted"
    size: int = Field(6, ge=4, le=8)
    training: bool = True
    gamma: float = Field(1, ge=-3, le=3)
    beta: float = Field(0, ge=-4, le=4)


class Spread(Model):
    mean: float
    std: float = Field(description="About that mean, dividing by N.")


class Stage(Model):
    values: list[float]
    measured: Spread
    predicted: Spread = Field(description="What the identities make of the stage before.")


class Feature(Model):
    eps: float
    mean: float = Field(description="The batch's in training, and the frozen one at inference.")
    variance: float
    denominator: float
    x: Stage
    z: Stage
    y: Stage
    running_means: list[float] = Field(description="After training on this batch 0, 1, 2… times.")
    running_variances: list[float]
    batch_variance: float = Field(description="Dividing by N.")
    sample_variance: float = Field(description="Dividing by N − 1.")


class MatrixRequest(Swaps):
    row: int = Field(2, ge=0, lt=len(MATRIX))
    column: int = Field(1, ge=0, lt=len(MATRIX[0]))
    change: float = Field(3, ge=-6, le=6, description="What to add to that one value.")


class Change(Model):
    before: list[list[float]]
    after: list[list[float]]


class Matrices(Model):
    x: Change
    batch_norm: Change
    layer_norm: Change


async def feature(learner: Learner, sandbox: Sandbox, request: FeatureRequest) -> LabReply[Feature]:
    inputs = request.model_dump(include={"training", "gamma", "beta"})
    inputs["x"] = DATA_SETS[request.data][: request.size]
    return await draw(sandbox, await FEATURE.job(learner, request, inputs, SECONDS), Feature)


async def matrix(learner: Learner, sandbox: Sandbox, request: MatrixRequest) -> LabReply[Matrices]:
    after = [list(row) for row in MATRIX]
    after[request.row][request.column] += request.change
    inputs = {"before": MATRIX, "after": after}
    return await draw(sandbox, await BOTH_NORMS.job(learner, request, inputs, SECONDS), Matrices)
