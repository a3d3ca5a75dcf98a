"""The depth that every built-in challenge must have. `scratchwork check` proves them sound."""

import re

import pytest

from judge.catalogue import BUILT_IN, Catalogue, folders_in

CATALOGUE = Catalogue.load()
TOPICS = {
    "AI Engineering",
    "Alignment",
    "Attention",
    "Backpropagation",
    "Computer Vision",
    "Decoding",
    "Deep Learning",
    "Evaluation",
    "Inference",
    "Linear Algebra",
    "LLM Engineering",
    "Loss Functions",
    "Machine Learning",
    "Normalization",
    "Numerical Stability",
    "Optimization",
    "Probability",
    "Retrieval",
    "Tokenization",
    "Transformers",
}


@pytest.mark.parametrize("folder", list(folders_in(BUILT_IN)), ids=lambda folder: folder.name)
def test_challenge_has_full_depth(folder):
    assert folder not in CATALOGUE.broken, CATALOGUE.broken[folder]
    challenge = CATALOGUE.find(folder.name[:2])
    assert challenge.summary
    assert challenge.oracle
    assert next(track for track in CATALOGUE.tracks if track.title == challenge.track).summary
    assert challenge.topics
    assert {*challenge.topics, *challenge.leads_to} <= TOPICS
    assert len(challenge.suite.names["examples"]) >= 3
    assert 3 <= len(challenge.hints) <= 5
    assert len(challenge.hidden) >= 20
    assert len(challenge.mistakes) >= 4
    headings = re.findall(r"^### (.+)", challenge.discussion, re.MULTILINE)
    assert {"Approach", "Complexity", "Where it shows up"} <= set(headings)
    assert set(challenge.blocks) <= set(challenge.prerequisites)


def test_prerequisites_come_earlier_in_the_course():
    for challenge in CATALOGUE.challenges.values():
        for slug in challenge.prerequisites:
            assert CATALOGUE.challenges[slug].number < challenge.number
