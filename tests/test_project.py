"""The shape of the project: which way imports point, and that the manual is whole."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

from scratchwork.cli import main

ROOT = Path(__file__).parents[1]
OURS = {"benchmarks", "challenges", "judge", "scratchwork", "server", "tests"}
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def imports(folder):
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield file, node.module


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [
        ("judge/inside", ("judge.inside",)),
        ("judge", ("judge",)),
        ("challenges", ("judge.kit",)),
        ("server", ("server", "judge")),
        ("scratchwork", ("scratchwork", "server", "judge")),
    ],
)
def test_imports_point_one_way(folder, allowed):
    ours = [(file, name) for file, name in imports(folder) if name.partition(".")[0] in OURS]
    assert ours
    assert [(file, name) for file, name in ours if not name.startswith(allowed)] == []


@pytest.mark.parametrize(
    ("folder", "foreign"),
    [
        ("judge", {"fastapi", "starlette", "sqlite3", "sqlalchemy", "asyncpg"}),
        ("judge/inside", {"os", "socket", "signal", "ctypes", "resource"}),
        ("server/learning", {"fastapi", "starlette"}),
    ],
)
def test_layer_keeps_to_its_job(folder, foreign):
    assert not foreign & {name.partition(".")[0] for _, name in imports(folder)}


def test_help_imports_nothing_heavy():
    program = "import sys, scratchwork.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"asyncio", "logging", "msgspec", "pydantic", "rich"} & set(loaded)


def commands(group=main, prefix="scratchwork"):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


@pytest.mark.parametrize(("name", "command"), list(commands()), ids=lambda value: str(value)[:40])
def test_command_and_its_settings_are_documented(name, command):
    options = [param for param in command.params if isinstance(param, click.Option)]
    words = [name, *(option.opts[0] for option in options)]
    words += [option.envvar for option in options if option.envvar]
    assert [word for word in words if not re.search(rf"{word}(?![\w-])", MANUAL)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_in_the_manual_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
