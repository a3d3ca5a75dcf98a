"""Drafts. A save is never refused, and never destroys a text that its sender has not seen."""

from judge.challenge import Challenge
from server.learning.learner import Learner
from server.models.work import Draft, DraftRequest, KeptDraft
from server.storage import drafts, standings
from server.storage.clock import now, to_datetime
from server.storage.database import Connection
from server.storage.drafts import Saved


async def load(learner: Learner, challenge: Challenge) -> Draft:
    saved = await learner.database.read(lambda db: drafts.get(db, learner.id, challenge.slug))
    if saved is None:
        return Draft(code=challenge.starter, revision=0, saved_at=None, displaced=None)
    return _draft(saved)


async def save(learner: Learner, challenge: Challenge, request: DraftRequest) -> Draft:
    def work(db: Connection) -> Draft:
        standing = standings.get(db, learner.id, challenge.slug)
        standings.put(db, learner.id, challenge.slug, standing, now())
        return _replace(db, learner.id, challenge, request.code, request.base_revision)

    return await learner.write(work)


async def practise(learner: Learner, challenge: Challenge) -> Draft:
    """Go back to the starter with the help closed. The solve, history and old draft remain."""

    def work(db: Connection) -> Draft:
        standing = standings.get(db, learner.id, challenge.slug)
        standings.put(db, learner.id, challenge.slug, standing.with_practice_begun(), now())
        return _replace(db, learner.id, challenge, challenge.starter, seen=0)

    return await learner.write(work)


async def kept(learner: Learner, challenge: Challenge) -> list[KeptDraft]:
    found = await learner.database.read(lambda db: drafts.kept(db, learner.id, challenge.slug))
    return [_kept(saved) for saved in found]


def _replace(db: Connection, user: int, challenge: Challenge, code: str, seen: int | None) -> Draft:
    old = drafts.get(db, user, challenge.slug)
    if old and old.code == code:
        return _draft(old)
    new = Saved(code, now(), old.revision + 1 if old else 1)
    drafts.put(db, user, challenge.slug, new)
    if old is None or seen in (None, old.revision) or old.code == challenge.starter:
        return _draft(new)
    drafts.keep(db, user, challenge.slug, old)
    return _draft(new, displaced=_kept(old))


def _draft(saved: Saved, displaced: KeptDraft | None = None) -> Draft:
    return Draft(
        code=saved.code,
        revision=saved.revision,
        saved_at=to_datetime(saved.saved_at),
        displaced=displaced,
    )


def _kept(saved: Saved) -> KeptDraft:
    return KeptDraft(code=saved.code, saved_at=to_datetime(saved.saved_at))
