"""The labs on offer, and the challenges whose code each one runs."""

from server.learning.course import Lab
from server.models.course import LabSummary

PARTS = {
    "normalization": ["batch-norm", "layer-norm"],
    "formula": [],
    "penguins": ["standardize", "softmax-regression", "nearest-centroid"],
    "gpt": ["layer-norm", "linear", "attention", "softmax", "gelu", "top-k-sampling"],
}

LABS = [
    Lab(
        LabSummary(
            slug="normalization",
            title="See normalization",
            summary="Watch a batch get centred, scaled and shifted, one number at a time.",
        ),
        topics=["Normalization", "Deep Learning"],
        challenges=[*PARTS["normalization"], "running-variance"],
    ),
    Lab(
        LabSummary(
            slug="formula",
            title="From formula to code",
            summary="Edit the batch-norm formula as Python, and follow each value through it.",
        ),
        topics=["Normalization", "Backpropagation"],
        challenges=["batch-norm", "batch-norm-backward"],
    ),
    Lab(
        LabSummary(
            slug="penguins",
            title="Train on penguins",
            summary="Tell three species apart from two measurements, and test on unseen birds.",
        ),
        topics=["Machine Learning", "Evaluation", "Normalization"],
        challenges=PARTS["penguins"],
    ),
    Lab(
        LabSummary(
            slug="gpt",
            title="Run your own GPT",
            summary="A small trained transformer writes text with the functions that you wrote.",
        ),
        topics=["Transformers", "Attention", "Decoding", "LLM Engineering"],
        challenges=[*PARTS["gpt"], "kv-cache", "transformer-block"],
    ),
]
