"""A challenge's statement as plain text, for a terminal or the top of a file."""

import re
import textwrap
from xml.etree.ElementTree import Element, fromstring

from judge.challenge import Challenge
from judge.prose import to_mathml
from judge.results import Example
from server.models.course import ChallengeSummary

_CODE_OR_MATHS = re.compile(r"(```.*?```|`[^`]*`)|\$\$(.+?)\$\$|\$(.+?)\$", re.DOTALL)
_SPACED = frozenset("=+−×·⋅<>≤≥≠≈∈←→⊙∼")
_INVISIBLE = dict.fromkeys(map(ord, "\u2061\u2062\u2063"))
_FUNCTIONS = ("ln", "log", "exp", "sin", "cos", "tanh")
_ACCENTS = {"ˆ": "\u0302", "^": "\u0302", "¯": "\u0304", "‾": "\u0304", "˜": "\u0303"}


def name(challenge: Challenge | ChallengeSummary) -> str:
    number = "" if challenge.number is None else f"N°{challenge.number:02} "
    return number + challenge.title


def fenced(code: str) -> str:
    return f"```python\n{code.rstrip()}\n```"


def markdown(challenge: Challenge, examples: list[Example]) -> str:
    parts = [f"# {name(challenge)} ({challenge.difficulty})", challenge.opening]
    parts += ["## Problem", challenge.problem, "## Examples"]
    for example in examples:
        lines = [f"{key} = {_by_key(text)}" for key, text in example.input_text.items()]
        block = "\n".join([*lines, f"gives {example.expected_text}"])
        parts += [textwrap.indent(block, "    "), example.remark]
    parts += ["## Constraints", "\n".join(f"- {rule}" for rule in challenge.constraints)]
    if challenge.driver:
        parts += ["## How the tests call your code", fenced(challenge.driver)]
    return "\n\n".join(filter(None, parts))


def _by_key(literal: str) -> str:
    """A long dict with a line for each key."""
    return re.sub(r", (?='\w+': )", ",\n    ", literal) if len(literal) > 100 else literal


def starter_file(challenge: Challenge, examples: list[Example]) -> str:
    comments = []
    for line in plain_maths(markdown(challenge, examples)).splitlines():
        line = re.sub(r"^#+ (.*)", lambda heading: heading[1], line)
        wrapped = [line] if line.startswith(("  ", "|")) else textwrap.wrap(line, 100) or [""]
        comments += [f"# {part}".rstrip() for part in wrapped]
    return "\n".join(comments) + "\n\n" + challenge.starter


def plain_maths(text: str) -> str:
    """Markdown with each formula written out on a line, as code."""

    def replace(match: re.Match[str]) -> str:
        if match[1]:
            return match[1]
        mathml = to_mathml(match[2] or match[3], block=bool(match[2]))
        formula = _linear(fromstring(mathml.replace("&ApplyFunction;", " "))).translate(_INVISIBLE)
        formula = re.sub(r"(?<=[a-z]{2}) +\(| +(?=[),])", lambda gap: gap[0].strip(), formula)
        lines = [" ".join(line.split()).replace("\0", "   ") for line in formula.split("\n")]
        return textwrap.indent("\n".join(lines), "    ") if match[2] else f"`{' '.join(lines)}`"

    return _CODE_OR_MATHS.sub(replace, text)


def _linear(node: Element) -> str:
    parts = [_linear(child) for child in node]
    for index, child in enumerate(node):
        # On one line, a fraction after `log` needs brackets to stay its argument.
        if child.tag == "mfrac" and "".join(parts[:index]).rstrip().endswith(_FUNCTIONS):
            parts[index] = f"({parts[index].strip()})"
    match node.tag, parts:
        case "mfrac", [top, bottom] if node.get("linethickness", "").startswith("0"):
            return f"{top} choose {bottom}"
        case "mfrac", [top, bottom]:
            return f" {_group(top)}/{_group(bottom)} "
        case "msqrt", _:
            return f"√{_group(''.join(parts))}"
        case "mover", [base, accent] if accent in _ACCENTS:
            return _group(base) + _ACCENTS[accent]
        case "msup", [base, "′"]:
            return f"{base}′"
        case "msubsup", [base, low, "′"]:
            return f"{base}′_{_group(low)} "
        case "mi" | "mo", _ if node.text in _FUNCTIONS:
            return f"{node.text} "
        case "msub" | "munder", [base, low]:
            return f"{base.rstrip()}_{_group(low)} "
        case "msup" | "mover", [base, high]:
            return f"{base}^{_group(high)} "
        case "msubsup" | "munderover", [base, low, high]:
            return f"{base}_{_group(low)}^{_group(high)} "
        case "mrow", ["{", rows, *_] if node[1].tag == "mtable":
            return "".join(f"\n\0{row}" for row in rows.split("\n"))
        case "mtable", _:
            return "\n".join(parts)
        case "mtr", _:
            return "\0".join(parts)
        case "mspace", _:
            return "\0" if node.get("width", "").startswith(("1em", "2em")) else " "
        case "mo", _ if node.text in _SPACED:
            return f" {node.text} "
    return (node.text or "") + "".join(parts)


def _group(text: str) -> str:
    text = text.strip()
    return text if len(text) == 1 or text.isdecimal() else f"({text})"
