"""How far a learner has come, and where to go from here."""

from judge.challenge import Challenge
from server.learning.browsing import summarise
from server.learning.learner import Learner
from server.models.progress import ChallengeProgress, Progress
from server.models.standing import Standing
from server.storage.clock import to_datetime

# One hint is a nudge, and a few failures are how anyone works.
MANY_HINTS = 2
MANY_FAILURES = 8


async def progress(learner: Learner) -> Progress:
    course = list(learner.course.challenges.values())
    standings = await learner.standings()
    begun = [challenge for challenge in course if challenge.slug in standings]
    latest_first = sorted(begun, key=lambda c: standings[c.slug].active_at, reverse=True)
    resume = next((c for c in latest_first if not standings[c.slug].finished), None)
    solved = {c.slug for c in begun if standings[c.slug].solved}
    place = course.index(latest_first[0]) if begun else 0
    unsolved = [c for c in course[place:] + course[:place] if c.slug not in solved]
    following = _try_next(unsolved, besides=resume)
    return Progress(
        solved=len(solved),
        total=len(course),
        resume=summarise(resume, standings) if resume else None,
        next=summarise(following, standings) if following else None,
        challenges=[_detail(challenge, standings) for challenge in begun],
    )


def _try_next(unsolved: list[Challenge], besides: Challenge | None) -> Challenge | None:
    slugs = {challenge.slug for challenge in unsolved}
    candidates = [challenge for challenge in unsolved if challenge is not besides]
    ready = [challenge for challenge in candidates if slugs.isdisjoint(challenge.prerequisites)]
    return next(iter(ready or candidates), None)


def _detail(challenge: Challenge, standings: dict[str, Standing]) -> ChallengeProgress:
    standing = standings[challenge.slug]
    return ChallengeProgress(
        **vars(summarise(challenge, standings)),
        attempts=standing.attempts,
        solved_at=to_datetime(standing.solved_at) if standing.solved_at else None,
        active_at=to_datetime(standing.active_at),
        hints_used=standing.hints_used,
        revealed=standing.revealed,
        imported=standing.imported,
        practising=standing.practising,
        redo=_reason_to_redo(standing),
    )


def _reason_to_redo(standing: Standing) -> str | None:
    if not standing.solved or standing.mastered:
        return None
    if standing.revealed:
        return "You looked at the solution first."
    if standing.hints_used >= MANY_HINTS:
        return f"It took {standing.hints_used} hints."
    if standing.failures >= MANY_FAILURES:
        return f"It took {standing.failures + 1} tries."
    return None
