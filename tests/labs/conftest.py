import pytest

from tests.browser.conftest import browser, open_page  # noqa: F401
from tests.server.conftest import quick_hashes, room, site  # noqa: F401
from tests.server.support import ok


@pytest.fixture
def lab(client):
    """`lab("gpt/text", seed=2)` is the reply of a personal site."""
    return lambda route, **body: ok(client.post(f"/api/labs/{route}", json=body))


@pytest.fixture
def reference(built_in_course):
    return lambda slug: built_in_course.find(slug).solution
