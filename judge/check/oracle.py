"""Checks the reference against a library. The oracle runs in this process, like any plug-in."""

import copy
import functools
import warnings

from judge import compare
from judge.answers import Answered
from judge.check.report import Inspection
from judge.errors import BrokenChallenge
from judge.inside.values import decode, encode
from judge.literals import abridge

FILE = "oracle.py"


def check_oracle(inspection: Inspection, cases: list[Answered]) -> None:
    if not inspection.challenge.oracle:
        return
    try:
        with warnings.catch_warnings(action="ignore"):
            _compare(inspection, cases)
    except BrokenChallenge as error:
        if not isinstance(missing := error.__cause__, ModuleNotFoundError):
            raise
        inspection.report.left_out.append(f"the oracle, because {missing.name} isn't installed")


def _compare(inspection: Inspection, cases: list[Answered]) -> None:
    challenge, suite = inspection.challenge, inspection.challenge.suite
    call = challenge.files.execute(FILE).get(challenge.entry)
    if not callable(call):
        inspection.complain(FILE, f"Define `{challenge.entry}`, with the reference's signature.")
        return
    if challenge.driver:
        call = functools.partial(challenge.files.execute("driver.py")["drive"], call)
    for case in cases:
        if case.input.name.startswith(tuple(suite.oracle_skips)):
            continue
        try:
            got = decode(encode(call(*copy.deepcopy(case.input.arguments).values())))
        except Exception as error:
            raised = challenge.files.raised(FILE, error)
            raise BrokenChallenge(f'{raised} (on "{case.input.name}")') from error
        expected = case.nearest(got, case.expected)
        if found := compare.difference(expected, got, suite.oracle_tolerance):
            inspection.complain(
                FILE,
                f'The oracle disagrees with the reference on "{case.input.name}". {found.message} '
                f"The input is {abridge(case.input.arguments, 400)}. Correct whichever is wrong, "
                "or list a quirk of the library under `oracle_skips` in cases.py.",
            )
            return
