"""The penguin lab: two classifiers, trained on some birds and tested on others."""

import csv
import functools
from typing import Literal, Self

from pydantic import Field, model_validator

from judge.job import Sandbox
from judge.results import Model
from server.labs.listing import PARTS
from server.labs.models import LabReply, Swaps
from server.labs.running import DATA, Program, draw
from server.learning.learner import Learner

Measure = Literal["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]
SPECIES = ["Adelie", "Chinstrap", "Gentoo"]
RANGES: dict[Measure, list[float]] = {
    "bill_length_mm": [30, 62],
    "bill_depth_mm": [12.5, 22],
    "flipper_length_mm": [168, 235],
    "body_mass_g": [2500, 6500],
}
POOL = 240
RATE, STEPS = 2.0, 50
COLUMNS, ROWS = 72, 54
SECONDS = 4
TRAIN = Program("penguins", "train", PARTS["penguins"], ["linear", "softmax"])


class PenguinRequest(Swaps):
    rows: int = Field(12, ge=3, le=POOL, description="How many birds of the pool to train on.")
    across: Measure = "bill_length_mm"
    up: Measure = "flipper_length_mm"

    @model_validator(mode="after")
    def _two_features(self) -> Self:
        if self.across == self.up:
            raise ValueError("choose two different features")
        return self


class Bird(Model):
    row: int = Field(description="Its row in the published table, from 1.")
    species: int = Field(description="0 is Adélie, 1 is Chinstrap and 2 is Gentoo.")
    bill_length_mm: float
    bill_depth_mm: float
    flipper_length_mm: float
    body_mass_g: float


class Colony(Model):
    pool: list[Bird] = Field(description="Training takes its rows from the start of this.")
    held_out: list[Bird]
    ranges: dict[Measure, list[float]] = Field(description="What the regions cover.")
    rate: float
    steps: int


class Verdicts(Model):
    predicted: list[int] = Field(description="For each held-out bird.")
    correct: int
    confusion: list[list[int]] = Field(description="By known species, then by predicted.")
    regions: list[str] = Field(description="A species for each cell of a grid, top row first.")


class Classifiers(Model):
    softmax: Verdicts
    centroid: Verdicts
    losses: list[float]
    probabilities: list[list[float]] = Field(description="The softmax rule's, for each bird.")


class Training(Model):
    scaled: Classifiers
    raw: Classifiers


@functools.cache
def colony() -> Colony:
    with (DATA / "penguins.csv").open(encoding="utf-8", newline="") as file:
        birds = [
            Bird.model_validate(row | {"species": SPECIES.index(row["species"])})
            for row in csv.DictReader(file)
        ]
    held_out = sorted(birds[POOL:], key=lambda bird: bird.row)
    return Colony(pool=birds[:POOL], held_out=held_out, ranges=RANGES, rate=RATE, steps=STEPS)


async def train(learner: Learner, sandbox: Sandbox, request: PenguinRequest) -> LabReply[Training]:
    chosen, held_out = colony().pool[: request.rows], colony().held_out

    def measured(birds: list[Bird]) -> list[list[float]]:
        return [[getattr(bird, request.across), getattr(bird, request.up)] for bird in birds]

    inputs = {
        "x": measured(chosen),
        "y": [bird.species for bird in chosen],
        "held_out": measured(held_out),
        "known": [bird.species for bird in held_out],
        "across": _centres(request.across, COLUMNS),
        "down": _centres(request.up, ROWS)[::-1],
        "rate": RATE,
        "steps": STEPS,
    }
    return await draw(sandbox, await TRAIN.job(learner, request, inputs, SECONDS), Training)


def _centres(measure: Measure, count: int) -> list[float]:
    low, high = RANGES[measure]
    return [low + (high - low) * (cell + 0.5) / count for cell in range(count)]
