"""Hints, the solution and the reference's timing. Looking is recorded, and never blocks a solve."""

import html
import re
from collections.abc import Callable
from datetime import datetime

from judge.challenge import Challenge
from judge.grading import Judge
from judge.prose import to_html
from judge.results import Timing
from server.errors import Forbidden, NotFound
from server.learning.learner import Learner
from server.models.standing import Standing
from server.models.work import CommonMistake, Help, Hint, Solution
from server.storage import classes, standings
from server.storage.clock import now, to_datetime
from server.storage.database import Connection


async def opened(learner: Learner, challenge: Challenge) -> Help:
    standing = await _standing(learner, challenge)
    until = (await withheld(learner)).get(challenge.slug)
    earned = standing.finished or standing.solution_open
    count = min(standing.hints_open, len(challenge.hints))
    return Help(
        hints=[_hint(challenge, number) for number in range(1, count + 1)],
        solution=_solution(challenge) if earned and not until else None,
        revealed=standing.solution_open,
        practising=standing.practising,
        withheld_until=until,
    )


async def hint(learner: Learner, challenge: Challenge, number: int) -> Hint:
    """Open a hint, and with it those before."""
    if not 1 <= number <= len(challenge.hints):
        raise NotFound(f"There is no hint {number}: this challenge has {len(challenge.hints)}.")
    await _record(learner, challenge, lambda standing: standing.with_hints(number))
    return _hint(challenge, number)


async def reveal(learner: Learner, challenge: Challenge) -> Solution:
    await _refuse_if_withheld(learner, challenge)
    solution = _solution(challenge)
    await _record(learner, challenge, Standing.with_solution)
    return solution


async def timing(learner: Learner, judge: Judge, challenge: Challenge, code: str) -> Timing:
    await _refuse_if_withheld(learner, challenge)
    if not (await _standing(learner, challenge)).solved:
        raise Forbidden("Timing against the reference opens once you have solved this challenge.")
    return await judge.time(challenge, code)


async def withheld(learner: Learner) -> dict[str, datetime]:
    """The challenges whose solutions this learner may not see yet, and until when.

    It holds outside the class too, or a member would only have to sign out.
    """
    if learner.user.role in ("owner", "teacher"):
        return {}
    due = await learner.database.read(lambda db: classes.withheld(db, now()))
    return {slug: to_datetime(stamp) for slug, stamp in due.items()}


async def _refuse_if_withheld(learner: Learner, challenge: Challenge) -> None:
    if until := (await withheld(learner)).get(challenge.slug):
        raise Forbidden(f"An assignment withholds this solution until {until:%Y-%m-%d %H:%M} UTC.")


async def _standing(learner: Learner, challenge: Challenge) -> Standing:
    return await learner.database.read(lambda db: standings.get(db, learner.id, challenge.slug))


async def _record(
    learner: Learner, challenge: Challenge, step: Callable[[Standing], Standing]
) -> None:
    def work(db: Connection) -> None:
        standing = step(standings.get(db, learner.id, challenge.slug))
        standings.put(db, learner.id, challenge.slug, standing, now())

    await learner.write(work)


def _hint(challenge: Challenge, number: int) -> Hint:
    text = challenge.hints[number - 1]
    return Hint(number=number, text=text, html=to_html(text))


def _solution(challenge: Challenge) -> Solution:
    return Solution(
        code=challenge.solution,
        discussion=challenge.discussion,
        discussion_html=to_html(challenge.discussion),
        mistakes=[
            CommonMistake(id=m.id, message=m.message, html=_plain_to_html(m.message))
            for m in challenge.mistakes
        ],
        oracle=challenge.oracle,
    )


def _plain_to_html(text: str) -> str:
    """A mistake's message is no Markdown: only its backticks mean anything."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(text))
