"""Checks that what a learner reads is whole."""

import ast
from collections import Counter

from judge.catalogue import Catalogue
from judge.check.report import Inspection
from judge.prose import maths_errors
from judge.signature import last_definition, stub


def check_text(inspection: Inspection, catalogue: Catalogue) -> None:
    challenge, complain = inspection.challenge, inspection.complain
    for present, advice in (
        (challenge.opening, "Open with a paragraph, under the title, on why this thing exists."),
        (challenge.hints, "Add hints, as a numbered list under `## Hints`."),
        (challenge.discussion, "Add a discussion, under `## Discussion`."),
    ):
        if not present:
            complain("challenge.md", advice)
    for slug in challenge.prerequisites:
        if slug not in catalogue.challenges or slug == challenge.slug:
            message = f"The prerequisite `{slug}` is not another challenge's slug. Correct it."
            complain("challenge.md", message, "prerequisites")
    for name in ("examples", "constraints"):
        if not challenge.suite.names.get(name):
            complain("cases.py", f"Add `{name}`: the page shows them.")
    for name, count in Counter(case.name for case in challenge.hidden).items():
        if count > 1:
            complain("cases.py", f'{count} tests are named "{name}". Give each its own name.', name)
    _check_maths(inspection)
    _check_starter(inspection)


def _check_maths(inspection: Inspection) -> None:
    challenge = inspection.challenge
    prose = {
        "challenge.md": [
            challenge.opening,
            challenge.problem,
            *challenge.hints,
            challenge.discussion,
        ],
        "cases.py": [*challenge.constraints, *(case.name for case in challenge.suite.examples)],
    }
    for file, texts in prose.items():
        for text in texts:
            for latex, reason in maths_errors(text):
                start = latex.partition("\n")[0]
                message = f"`{start[:60]}` doesn't typeset: {reason}. Correct the maths."
                inspection.complain(file, message, start)


def _check_starter(inspection: Inspection) -> None:
    files = inspection.challenge.files
    reference = last_definition(files, "solution.py")
    wanted = stub(reference)
    if "starter.py" not in files.texts:
        inspection.complain("starter.py", f"Add this file, starting from:\n{wanted}")
        return
    for node in files.parse("starter.py").body:
        if isinstance(node, type(reference)) and node.name == reference.name:
            if not _signatures(node) <= _signatures(reference):
                message = f"The signature differs from the reference's. Make it:\n{wanted}"
                inspection.complain("starter.py", message, node.lineno)
            return
    inspection.complain("starter.py", f"This lacks what the tests call. Add:\n{wanted}")


def _signatures(definition: ast.AST) -> set[tuple[str, ...]]:
    """Names, parameters and defaults: annotations may differ."""
    members = definition.body if isinstance(definition, ast.ClassDef) else [definition]
    return {
        (
            member.name,
            *(argument.arg for argument in member.args.args),
            *map(ast.unparse, member.args.defaults),
        )
        for member in members
        if isinstance(member, ast.FunctionDef)
    }
