"""The challenges, topics and labs on offer, whoever is asking."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from judge.catalogue import Catalogue
from judge.challenge import Challenge
from judge.prose import slugify
from server.errors import NotFound
from server.models.course import LabSummary, Link


@dataclass(frozen=True)
class Lab:
    """A lab, with the titles of the topics and the slugs of the challenges that link to it."""

    summary: LabSummary
    topics: Sequence[str] = ()
    challenges: Sequence[str] = ()


class Course:
    """Never changes: when a pack is reloaded, a new course takes the place of the old."""

    def __init__(self, catalogue: Catalogue, labs: Sequence[Lab] = ()) -> None:
        self.catalogue = catalogue
        self.challenges = catalogue.challenges
        self.labs = labs

    def find(self, name: str) -> Challenge:
        """By slug or by number."""
        challenge = self.challenges.get(name) or self.catalogue.find(name)
        if challenge is None:
            raise NotFound(f"There is no challenge called {name!r}.")
        return challenge

    @cached_property
    def topics(self) -> dict[str, Link]:
        titles = {title for c in self.challenges.values() for title in [*c.topics, *c.leads_to]}
        titles.update(title for lab in self.labs for title in lab.topics)
        return {link.slug: link for link in links(sorted(titles, key=str.casefold))}


def links(topics: Sequence[str]) -> list[Link]:
    return [Link(slug=slugify(title), title=title) for title in topics]
