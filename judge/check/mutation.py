"""Checks that the hidden tests reject every mutant of the reference."""

import asyncio
import json
from typing import Literal

import msgspec

from judge.answers import Answered
from judge.check.mutants import Mutant, mutants_of
from judge.check.report import Inspection
from judge.grading import Judge
from judge.sandbox.lanes import CORES

TIME_FACTOR = 20
MIN_SECONDS = 0.04
STAGES = (slice(2), slice(2, None))
"""Most mutants fail at once, but a process for each test would cost the others dearly."""

Fate = Literal["survived", "wrong", "slow"]


async def check_mutants(inspection: Inspection, judge: Judge, reference_seconds: float) -> None:
    challenge = inspection.challenge
    mutants = mutants_of(challenge.solution)
    order = list(await judge.answers(challenge).hidden())
    seconds = max(TIME_FACTOR * reference_seconds, MIN_SECONDS)
    turns = asyncio.Semaphore(2 * CORES)

    async def fate_on(mutant: Mutant, cases: list[Answered]) -> Fate:
        job = challenge.job(mutant.source, [case.input for case in cases])
        outcome = await judge.sandbox.run(msgspec.structs.replace(job, seconds=seconds))
        for case, result in zip(cases, outcome.results, strict=False):
            if not case.passes(result):
                # A test that caught one mutant is the likeliest to catch the next.
                order.sort(key=lambda other: other is not case)
                slow = result.failure and result.failure.verdict == "time_limit"
                return "slow" if slow else "wrong"
        return "wrong" if outcome.failure else "survived"

    async def fate_of(mutant: Mutant) -> Fate:
        async with turns:
            for cases in [order[stage] for stage in STAGES]:
                if (fate := await fate_on(mutant, cases)) != "survived":
                    return fate
            return "survived"

    fates = dict(zip(mutants, await asyncio.gather(*map(fate_of, mutants)), strict=True))
    listed = challenge.equivalent_mutants
    survivors = [mutant for mutant in mutants if fates[mutant] == "survived"]
    inspection.report.mutants = len(mutants)
    inspection.report.equivalent_mutants = sum(mutant.after in listed for mutant in survivors)
    for mutant in survivors:
        if not listed.get(mutant.after):
            inspection.complain(
                "solution.py",
                "This change passes every test. Add a test that it fails or, if no valid input can "
                "tell, add it to `equivalent` in mistakes.py: "
                f'{json.dumps(mutant.after, ensure_ascii=False)}: "the reason".',
                mutant.line,
                diff="".join(f"- {line}\n" for line in mutant.before.split("\n"))
                + f"+ {mutant.after}",
            )
    for line in listed.keys() - {mutant.after for mutant in mutants if fates[mutant] != "wrong"}:
        message = f"No mutant that passes reads `{line}`. Take it out of `equivalent`."
        inspection.complain("mistakes.py", message, line)
