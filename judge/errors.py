"""The judge's own failures, which are never a learner's verdict."""


class Unavailable(Exception):
    """The judge cannot answer now: it is overloaded, or its sandbox is down."""


class InvalidInput(Exception):
    """A learner's own input is outside the challenge's constraints. The text says which."""


class BrokenChallenge(Exception):
    """A challenge folder cannot be used. The text names the file, the place and the fix."""
