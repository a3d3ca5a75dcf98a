"""Export and import. The same merge hands a guest's work to their account."""

import asyncio
import json

from pydantic import ValidationError

from judge.results import Verdict
from server.errors import Invalid, explain
from server.learning.learner import Learner
from server.models.archive import Archive, ArchivedChallenge, ArchivedDraft, ArchivedSubmission
from server.models.progress import Imported
from server.models.standing import Standing
from server.storage import drafts, standings, submissions, users
from server.storage.clock import now, to_datetime, to_stamp
from server.storage.database import Connection
from server.storage.drafts import Saved

MAX_CHALLENGES = 2_000
"""Of one learner's, served or not. Most pages read a row for each."""
MAX_SUBMISSIONS_SHARED = 10_000
"""In one import, during which nobody else can write."""


async def export(learner: Learner) -> str:
    """All of a learner's work, as JSON."""
    return await learner.database.read(
        lambda db: _collect(db, learner.id).model_dump_json(), long=True
    )


async def import_(learner: Learner, file: bytes) -> Imported:
    """Add what an export holds and this database lacks. Nothing here is removed."""
    archive = await asyncio.to_thread(_parse, file)
    if len({challenge.slug for challenge in archive.challenges}) < len(archive.challenges):
        raise Invalid("This is not a Scratchwork export: it lists a challenge twice.")
    count = sum(len(challenge.submissions) for challenge in archive.challenges)
    if count > MAX_SUBMISSIONS_SHARED and learner.user.role != "owner":
        raise Invalid(
            f"This export has {count:,} submissions, and a shared server takes "
            f"{MAX_SUBMISSIONS_SHARED:,} at a time."
        )
    # Anyone can edit a file, so what it says was not judged here.
    for challenge in archive.challenges:
        for submission in challenge.submissions:
            submission.imported = True
    return await learner.write(lambda db: _merge(db, learner.id, archive), long=True)


def hand_over(db: Connection, giver: int, taker: int) -> Imported:
    """Move all of one user's work to another."""
    db.lock(giver)
    db.lock(taker)
    archive = _collect(db, giver)
    users.delete_work(db, giver)
    return _merge(db, taker, archive)


def _parse(file: bytes) -> Archive:
    try:
        return Archive.model_validate_json(file.decode(json.detect_encoding(file)))
    except UnicodeError as error:
        raise Invalid("This is not a Scratchwork export: it is not text.") from error
    except ValidationError as error:
        first = error.errors()[0]
        if first["loc"] == ("version",) and isinstance(first["input"], int) and first["input"] > 1:
            raise Invalid("This export is from a newer Scratchwork: upgrade to read it.") from error
        raise Invalid(f"This is not a whole Scratchwork export. {explain(first)}") from error


def _collect(db: Connection, user: int) -> Archive:
    challenges = [
        _collect_one(db, user, slug, standing)
        for slug, standing in sorted(standings.of(db, user).items())
    ]
    return Archive(format="scratchwork", version=1, challenges=challenges)


def _collect_one(db: Connection, user: int, slug: str, standing: Standing) -> ArchivedChallenge:
    def archived(saved: Saved) -> ArchivedDraft:
        return ArchivedDraft(code=saved.code, saved_at=to_datetime(saved.saved_at))

    draft = drafts.get(db, user, slug)
    return ArchivedChallenge(
        slug=slug,
        active_at=to_datetime(standing.active_at),
        hints_open=standing.hints_open,
        solution_open=standing.solution_open,
        hints_used=standing.hints_used,
        revealed=standing.revealed,
        practising=standing.practising,
        mastered=standing.mastered,
        draft=archived(draft) if draft else None,
        kept_drafts=[archived(saved) for saved in drafts.kept(db, user, slug)],
        submissions=[
            ArchivedSubmission(
                code=stored.code,
                created_at=to_datetime(stored.created_at),
                grade=stored.grade,
                imported=stored.imported,
            )
            for stored in submissions.oldest_first(db, user, slug)
        ],
    )


def _merge(db: Connection, user: int, archive: Archive) -> Imported:
    if len({*standings.of(db, user), *(c.slug for c in archive.challenges)}) > MAX_CHALLENGES:
        raise Invalid(f"That would make work on more than {MAX_CHALLENGES:,} challenges.")
    added = Imported(submissions=0, drafts=0, solves=0)
    for theirs in archive.challenges:
        before = standings.get(db, user, theirs.slug)
        after = _merge_submissions(db, user, theirs, _merge_help(before, theirs))
        # A clock that ran ahead elsewhere must not pin "where you left off".
        standings.put(db, user, theirs.slug, after, min(to_stamp(theirs.active_at), now()))
        added.submissions += after.attempts - before.attempts
        added.solves += after.solved and not before.solved
        added.drafts += _merge_drafts(db, user, theirs)
    return added


def _merge_help(ours: Standing, theirs: ArchivedChallenge) -> Standing:
    merged = ours._replace(
        hints_used=max(ours.hints_used, theirs.hints_used),
        revealed=ours.revealed or theirs.revealed,
        mastered=ours.mastered or theirs.mastered,
    )
    # What is open stays as it is where the learner has practised since.
    if ours.practising or (ours.mastered and to_stamp(theirs.active_at) <= ours.active_at):
        return merged
    return merged._replace(
        hints_open=max(ours.hints_open, theirs.hints_open),
        solution_open=ours.solution_open or theirs.solution_open,
        practising=theirs.practising and not ours.solved,
    )


def _merge_submissions(
    db: Connection, user: int, theirs: ArchivedChallenge, standing: Standing
) -> Standing:
    known = {(s.created_at, s.code) for s in submissions.oldest_first(db, user, theirs.slug)}
    for new in sorted(theirs.submissions, key=lambda submission: submission.created_at):
        at = to_stamp(new.created_at)
        if (at, new.code) not in known:
            known.add((at, new.code))
            submissions.add(
                db, user, theirs.slug, new.code, new.grade, at=at, imported=new.imported
            )
            accepted = new.grade.verdict is Verdict.ACCEPTED
            standing = standing.with_submission(at, accepted=accepted, imported=new.imported)
    return standing


def _saved(draft: ArchivedDraft) -> Saved:
    # Texts from a clock that ran ahead would outlast all that is set aside from now on.
    return Saved(draft.code, min(to_stamp(draft.saved_at), now()))


def _merge_drafts(db: Connection, user: int, theirs: ArchivedChallenge) -> int:
    """The newer draft goes in the editor and every other text is kept. Return how many are new."""
    slug = theirs.slug
    ours = drafts.get(db, user, slug)
    known = {saved.code for saved in [ours, *drafts.kept(db, user, slug)] if saved}
    aside = [_saved(kept) for kept in theirs.kept_drafts]
    current = ours
    if theirs.draft and theirs.draft.code not in known:
        new = _saved(theirs.draft)
        if ours and ours.saved_at >= new.saved_at:
            drafts.keep(db, user, slug, new)
        else:
            current = new._replace(revision=ours.revision + 1 if ours else 1)
            drafts.put(db, user, slug, current)
            if ours:
                drafts.keep(db, user, slug, ours)
    # The file's older texts only fill the room that is left, and push out none of those here.
    room = drafts.MAX_KEPT - len(drafts.kept(db, user, slug))
    for saved in [saved for saved in aside if saved.code not in known][:room]:
        drafts.keep(db, user, slug, saved)
    return len({saved.code for saved in [current, *drafts.kept(db, user, slug)] if saved} - known)
