"""The GPT lab: a small trained transformer, run on the challenges' functions."""

import base64
import functools
import json
from typing import Any

from pydantic import Field

from judge.job import Sandbox
from judge.results import Model
from server.errors import Invalid
from server.labs.listing import PARTS
from server.labs.models import LabReply, Swaps
from server.labs.running import DATA, Program, draw
from server.labs.tokens import tokenize
from server.learning.learner import Learner

MAX_PROMPT_TOKENS = 32
MAX_LENGTH = 64
TOP_K = 40
# Leaves room for code that is several times slower than the references.
SECONDS_PER_TOKEN = 0.09
WRITE = Program("gpt", "write", PARTS["gpt"])


class WritingRequest(Swaps):
    prompt: str = Field("And the king said", max_length=200)
    temperature: float = Field(0.7, ge=0, le=2)
    seed: int = Field(1, ge=0, le=999_999)
    length: int = Field(40, ge=1, le=MAX_LENGTH, description="How many tokens to write.")


class Candidate(Model):
    text: str
    logit: float
    probability: float = Field(description=f"Among the top {TOP_K}, at the temperature.")


class WrittenToken(Model):
    text: str
    candidates: list[Candidate] = Field(description="The likeliest few, and the one drawn.")


class Writing(Model):
    prompt: list[str] = Field(description="Its tokens, after the line break that starts a verse.")
    written: list[WrittenToken]
    attention: list[list[list[list[int]]]] = Field(
        description="Percentages by layer, head, query and key. A row is empty if it is unknown."
    )
    seconds: float = Field(description="The CPU time of reading the prompt and writing.")


@functools.cache
def model() -> dict[str, Any]:
    """What `scripts/train_gpt.py` wrote. As one string, the weights cost little to send."""
    return {
        "card": json.loads((DATA / "gpt.json").read_bytes()),
        "weights": base64.b64encode((DATA / "gpt.bin").read_bytes()).decode(),
    }


async def write(learner: Learner, sandbox: Sandbox, request: WritingRequest) -> LabReply[Writing]:
    prompt = _tokens(request.prompt)
    inputs = model() | request.model_dump(include={"temperature", "seed", "length"})
    inputs |= {"prompt": prompt, "k": TOP_K}
    seconds = 0.5 + SECONDS_PER_TOKEN * (len(prompt) + request.length)
    return await draw(sandbox, await WRITE.job(learner, request, inputs, seconds), Writing)


def _tokens(prompt: str) -> list[int]:
    vocabulary = model()["card"]["vocabulary"]
    # Phones curl an apostrophe as it is typed.
    words = prompt.removeprefix("\ufeff").replace("’", "'").split()
    text = "\n" + "".join(f" {word}" for word in words)
    for character in text:
        if character not in vocabulary:
            raise Invalid(
                f"The model has no token for {character!r}, which its training text never uses. "
                "Keep to English letters and plain punctuation."
            )
    tokens = tokenize(text, vocabulary)
    if len(tokens) > MAX_PROMPT_TOKENS:
        raise Invalid(
            f"This prompt makes {len(tokens)} tokens, and the limit is {MAX_PROMPT_TOKENS}."
        )
    return tokens
