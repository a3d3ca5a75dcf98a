import math
from collections import Counter


def bleu(candidate, references, max_n=4):
    """candidate is a list of tokens, and references a list of such lists. Return 0 to 1."""
    pass
