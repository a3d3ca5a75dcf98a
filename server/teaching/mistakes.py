"""The commonest diagnosed mistakes of a class."""

from collections.abc import Iterator

from server.models.classes import ChallengeMistakes, ClassMistake
from server.storage import classes, submissions
from server.storage.database import Connection
from server.teaching import grid
from server.teaching.managing import Taught

PER_CHALLENGE = 5


async def of(class_: Taught) -> list[ChallengeMistakes]:
    columns = grid.all_columns(class_)

    def build(db: Connection) -> Iterator[ChallengeMistakes]:
        found: dict[str, list[ClassMistake]] = {column.slug: [] for column in columns}
        rows = classes.mistakes(db, class_.id, PER_CHALLENGE)
        for slug, learners, times, latest, author, grade in rows:
            if slug in found:
                found[slug].append(
                    ClassMistake(
                        # The message that a learner really got, even if the challenge has changed.
                        **(submissions.gist_of(grade).mistake or {}),
                        learners=learners,
                        submissions=times,
                        example_member=author,
                        example_submission=latest,
                    )
                )
        for column in columns:
            if found[column.slug]:
                yield ChallengeMistakes(**vars(column), mistakes=found[column.slug])

    return await class_.teacher.database.read(lambda db: list(build(db)), long=True)
