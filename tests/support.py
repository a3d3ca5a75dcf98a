import os

import pytest


def require(present, what):
    """Skip a test that needs something optional, except in CI, which must have everything."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
