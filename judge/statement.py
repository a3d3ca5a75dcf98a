"""Reads `challenge.md`: facts in TOML between `+++` lines, then Markdown under fixed headings."""

import re
import textwrap
import tomllib
from dataclasses import dataclass
from typing import Literal

import msgspec

from judge.folder import Folder

FILE = "challenge.md"
SECTIONS = ("problem", "hints", "discussion")

_FRONT_MATTER = re.compile(r"\s*\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*$", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r" {0,3}(##?)[ \t]+(.+?)[ \t#]*")
_HINT = re.compile(r"^\d+[.)][ \t]+", re.MULTILINE)

Difficulty = Literal["easy", "medium", "hard"]


class Facts(msgspec.Struct, forbid_unknown_fields=True):
    summary: str = ""
    difficulty: Difficulty = "medium"
    track: str = "More challenges"
    topics: list[str] = []
    leads_to: list[str] = []
    prerequisites: list[str] = []


@dataclass(frozen=True)
class Statement:
    facts: Facts
    title: str
    opening: str
    problem: str
    hints: list[str]
    discussion: str


def read_statement(folder: Folder) -> Statement:
    text = folder.texts[FILE]
    front = _FRONT_MATTER.match(text)
    if not front and text.lstrip().startswith(("+++", "---")):
        raise folder.broken(FILE, "Put the facts, in TOML, between two lines of `+++`.", 1)
    start = front.end() if front else 0
    title, sections = _read_sections(folder, text[start:], text.count("\n", 0, start) + 1)
    if not title:
        raise folder.broken(FILE, "There is no title. Add a line such as `# Dot Product`.")
    if not sections.get("problem"):
        raise folder.broken(FILE, "There is no problem. Say what to write under `## Problem`.")
    lead, *hints = _HINT.split(sections.get("hints", ""))
    if lead.strip():
        message = "Write the hints as a numbered list, each starting with `1.`, `2.` and so on."
        raise folder.broken(FILE, message, folder.line_of(FILE, lead.strip()))
    # Empty lines in its place keep TOML's line numbers true to the file.
    facts = "\n" * text.count("\n", 0, front.start(1)) + front[1] if front else ""
    return Statement(
        facts=_read_facts(folder, facts),
        title=title,
        opening=sections[""],
        problem=sections["problem"],
        hints=[_unindent(hint) for hint in hints],
        discussion=sections.get("discussion", ""),
    )


def _read_facts(folder: Folder, text: str) -> Facts:
    try:
        facts = {key.lower(): value for key, value in tomllib.loads(text).items()}
        if isinstance(facts.get("difficulty"), str):
            facts["difficulty"] = facts["difficulty"].strip().lower()
        return msgspec.convert(facts, Facts)
    except tomllib.TOMLDecodeError as error:
        raise folder.broken(FILE, f"The facts aren't valid TOML: {error}.") from None
    except msgspec.ValidationError as error:
        raise folder.broken(
            FILE,
            f"{error}. The facts are `summary`, `track` and `difficulty` (easy, medium or hard), "
            "and the lists `topics`, `leads_to` and `prerequisites`.",
        ) from None


def _read_sections(folder: Folder, text: str, first_line: int) -> tuple[str, dict[str, str]]:
    title, current, fenced = "", "", False
    sections: dict[str, list[str]] = {"": []}
    for number, line in enumerate(text.split("\n"), first_line):
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        heading = None if fenced else _HEADING.fullmatch(line)
        if not heading:
            sections[current].append(line)
        elif heading[1] == "#" and not title:
            title = heading[2]
        elif (current := heading[2].lower().rstrip(":")) in SECTIONS and current not in sections:
            sections[current] = []
        else:
            raise folder.broken(
                FILE,
                f"`{line.strip()}` is out of place. The sections are `## Problem`, `## Hints` and "
                "`## Discussion`, once each; use `###` within them.",
                number,
            )
    return title, {name: "\n".join(lines).strip() for name, lines in sections.items()}


def _unindent(item: str) -> str:
    first, _, rest = item.partition("\n")
    return f"{first}\n{textwrap.dedent(rest.expandtabs(4))}".strip()
