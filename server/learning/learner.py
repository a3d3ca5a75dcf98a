"""One learner, with what it takes to act for them."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from judge.catalogue import Catalogue
from server.learning.course import Course
from server.models.standing import Standing
from server.storage import standings, users
from server.storage.database import Connection, Database, T, Work, open_database
from server.storage.users import User


@dataclass(slots=True)
class Learner:
    course: Course
    database: Database
    user: User

    @property
    def id(self) -> int:
        return self.user.id

    async def write(self, work: Work[T], *, long: bool = False) -> T:
        """One learner's writes take turns, so each may read a row and put it back changed."""

        def in_turn(db: Connection) -> T:
            db.lock(self.id)
            return work(db)

        return await self.database.write(in_turn, long=long)

    async def standings(self) -> dict[str, Standing]:
        return await self.database.read(lambda db: standings.of(db, self.id))


async def find_owner(database: Database) -> User:
    """Personal mode's one learner, who has no password and so cannot be signed in as."""
    owner = await database.read(users.owner)
    if owner is None:
        await database.write(lambda db: users.owner(db) or users.add(db, "owner"))
        return await find_owner(database)
    return owner


@asynccontextmanager
async def open_owner(database_url: str, packs: Sequence[Path] = ()) -> AsyncIterator[Learner]:
    """The learner that a command acts for, whether or not a server is running."""
    async with open_database(database_url) as database:
        course = Course(Catalogue.load(packs=list(packs)))
        yield Learner(course, database, await find_owner(database))
