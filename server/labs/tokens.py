"""Cuts text into the tokens of the GPT lab's model."""

import re
from collections.abc import Sequence


def tokenize(text: str, vocabulary: Sequence[str]) -> list[int]:
    """Take the longest token that fits, again and again. Each character must be a token too."""
    ids = {token: id for id, token in enumerate(vocabulary)}
    longest_first = sorted(vocabulary, key=len, reverse=True)
    return [ids[token] for token in re.findall("|".join(map(re.escape, longest_first)), text)]
