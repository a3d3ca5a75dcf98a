from tests.server.conftest import quick_hashes, room, site  # noqa: F401
