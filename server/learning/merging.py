"""Adds one body of work to another: an import to a learner's, or a guest's to their account's."""

from judge.results import Verdict
from server.errors import Invalid
from server.models.archive import Archive, ArchivedChallenge, ArchivedDraft, ArchivedSubmission
from server.models.progress import Imported
from server.models.standing import Standing
from server.storage import drafts, standings, submissions, users
from server.storage.clock import now, to_datetime, to_stamp
from server.storage.database import Connection
from server.storage.drafts import Saved

MAX_CHALLENGES = 2_000
"""Of one learner's, served or not. Most pages read a row for each."""


def hand_over(db: Connection, giver: int, taker: int) -> Imported:
    """Move all of one user's work to another."""
    db.lock(giver)
    db.lock(taker)
    archive, given = collect(db, giver), standings.of(db, giver)
    users.delete_work(db, giver)
    added = merge(db, taker, archive)
    # An imported solve that is dated ahead counts from when it was imported, and not from now.
    for slug, ours in standings.of(db, taker).items():
        first = given.get(slug, ours).solved_at
        if first and ours.solved_at and first < ours.solved_at:
            standings.put(db, taker, slug, ours._replace(solved_at=first), ours.active_at)
    return added


def collect(db: Connection, user: int) -> Archive:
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


def merge(db: Connection, user: int, archive: Archive) -> Imported:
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
    """Our record of help never shrinks, or a second solve as a guest would wipe it clean."""
    merged = ours._replace(mastered=ours.mastered or theirs.mastered)
    counts = ours.solved_at is None or _helped_until(theirs) < ours.solved_at
    if counts:
        merged = merged._replace(
            hints_used=max(ours.hints_used, theirs.hints_used),
            revealed=ours.revealed or theirs.revealed,
        )
    # What is open stays as it is where the learner has practised since.
    if ours.practising or (ours.mastered and to_stamp(theirs.active_at) <= ours.active_at):
        return merged
    return merged._replace(
        hints_open=max(ours.hints_open, theirs.hints_open),
        solution_open=ours.solution_open or (counts and theirs.solution_open),
        practising=theirs.practising and not ours.solved,
    )


def _helped_until(theirs: ArchivedChallenge) -> int:
    """Help is not dated, but what was used came before the first solve and the last activity."""
    solves = [s.created_at for s in theirs.submissions if s.grade.verdict is Verdict.ACCEPTED]
    return to_stamp(min([theirs.active_at, *solves]))


def _merge_submissions(
    db: Connection, user: int, theirs: ArchivedChallenge, standing: Standing
) -> Standing:
    known = {(s.created_at, s.code) for s in submissions.oldest_first(db, user, theirs.slug)}
    imported = []
    for new in sorted(theirs.submissions, key=lambda submission: submission.created_at):
        at = to_stamp(new.created_at)
        if (at, new.code) not in known:
            known.add((at, new.code))
            if new.imported:
                imported.append((new.code, new.grade, at))
            else:
                submissions.add(db, user, theirs.slug, new.code, new.grade, at=at)
            accepted = new.grade.verdict is Verdict.ACCEPTED
            # An imported solve that was dated ahead would lose its mark to the next real one.
            at = min(at, now())
            standing = standing.with_submission(at, accepted=accepted, imported=new.imported)
    submissions.add_imported(db, user, theirs.slug, imported)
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
