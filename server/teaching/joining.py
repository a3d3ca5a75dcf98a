"""Classes as anyone in them sees them, and the ways in and out."""

import re

from server.accounts import limits
from server.accounts.visitor import Visitor
from server.errors import Conflict, NotFound
from server.learning.course import Course
from server.learning.learner import Learner
from server.models.classes import Assignment, Class, Invitation
from server.storage import classes, standings
from server.storage.classes import StoredClass
from server.storage.clock import to_datetime
from server.storage.database import Connection

NOTICE = (
    "The teacher sees your username, all of your submissions and their verdicts (those from before"
    " you joined too), when you solved each challenge, and which hints and solutions you opened."
    " If your account begins with their class, they can reset its password, and so get into it."
    " Otherwise they do not see your drafts, and classmates see nothing of yours."
)


async def class_with_code(visitor: Visitor, code: str) -> StoredClass:
    visitor.limiter.check(limits.GUESSES_BY_ADDRESS, visitor.address)
    typed = re.sub(r"[\W_]", "", code).upper()
    found = await visitor.database.read(lambda db: classes.with_code(db, typed))
    if found is None:
        visitor.limiter.count(limits.GUESSES_BY_ADDRESS, visitor.address)
        raise NotFound("No class has that code: check it with your teacher.")
    return found


async def invitation(visitor: Visitor, code: str) -> Invitation:
    found = await class_with_code(visitor, code)
    return Invitation(name=found.name, teacher=found.teacher, notice=NOTICE)


async def join(learner: Learner, found: StoredClass) -> Class:
    if found.teacher_id == learner.id:
        raise Conflict("You teach this class, so you cannot join it.")
    await learner.write(lambda db: classes.add_member(db, found.id, learner.id))
    return await one(learner, found.id)


async def leave(learner: Learner, id: int) -> None:
    if (await stored(learner, id)).teacher_id == learner.id:
        raise Conflict("You teach this class, so you cannot leave it.")
    await learner.write(lambda db: classes.remove_member(db, id, learner.id))


async def mine(learner: Learner) -> list[Class]:
    return await learner.database.read(
        lambda db: [_view(db, learner, found) for found in classes.of(db, learner.id)]
    )


async def one(learner: Learner, id: int) -> Class:
    found = await stored(learner, id)
    return await learner.database.read(lambda db: _view(db, learner, found))


async def stored(learner: Learner, id: int) -> StoredClass:
    for found in await learner.database.read(lambda db: classes.of(db, learner.id)):
        if found.id == id:
            return found
    raise NotFound("You are in no such class.")


def in_course_order(course: Course, slugs: list[str]) -> list[str]:
    """Those that are not served, for the time being, are left out."""
    return [slug for slug in course.challenges if slug in slugs]


def _view(db: Connection, learner: Learner, found: StoredClass) -> Class:
    teaching = found.teacher_id == learner.id
    accepted = {
        slug: to_datetime(standing.accepted_at)
        for slug, standing in standings.of(db, learner.id).items()
        if standing.accepted_at
    }
    return Class(
        id=found.id,
        name=found.name,
        teacher=found.teacher,
        notice=NOTICE,
        teaching=teaching,
        code=found.code if teaching else None,
        members=found.members,
        assignments=[
            Assignment(
                id=assignment.id,
                title=assignment.title,
                challenges=in_course_order(learner.course, assignment.slugs),
                due_at=to_datetime(assignment.due_at),
                withhold=assignment.withhold,
                accepted={slug: accepted[slug] for slug in assignment.slugs if slug in accepted},
            )
            for assignment in classes.assignments(db, found.id)
        ],
    )
