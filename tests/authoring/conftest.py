import json

import pytest
from click.testing import CliRunner

from scratchwork.cli import main


class Draft:
    """A challenge as `scratchwork new` writes it."""

    def __init__(self, pack, slug):
        assert CliRunner().invoke(main, ["new", slug, "--in", str(pack)]).exit_code == 0
        self.pack = pack
        self.folder = pack / slug

    def edit(self, file, old, new):
        text = (self.folder / file).read_text(encoding="utf-8")
        assert old in text
        self.write(file, text.replace(old, new))

    def write(self, file, text):
        (self.folder / file).write_text(text, encoding="utf-8")

    def check(self, *options):
        result = CliRunner().invoke(main, ["check", "--json", *options, str(self.folder)])
        (report,) = json.loads(result.stdout)
        return result.exit_code, report


@pytest.fixture
def new_draft(tmp_path):
    return lambda slug, pack="pack": Draft(tmp_path / pack, slug)


@pytest.fixture
def draft(new_draft):
    return new_draft("mse")
