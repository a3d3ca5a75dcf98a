"""The course as one learner finds it: lists, tracks, topics and challenge pages."""

from collections.abc import Iterable, Mapping

from judge.challenge import Challenge
from judge.grading import Judge
from judge.literals import spell
from judge.prose import slugify, to_html, to_inline_html
from server.errors import NotFound
from server.learning.course import links
from server.learning.learner import Learner
from server.models.course import (
    Block,
    ChallengePage,
    ChallengeSummary,
    Parameter,
    Topic,
    TopicSummary,
    Track,
)
from server.models.standing import Standing

_UNTOUCHED = Standing()


def summarise(challenge: Challenge, standings: Mapping[str, Standing]) -> ChallengeSummary:
    return ChallengeSummary(
        slug=challenge.slug,
        title=challenge.title,
        number=challenge.number,
        summary=challenge.summary,
        difficulty=challenge.difficulty,
        track=challenge.track,
        topics=challenge.topics,
        status=standings.get(challenge.slug, _UNTOUCHED).status,
    )


async def challenges(learner: Learner) -> list[ChallengeSummary]:
    standings = await learner.standings()
    return [summarise(challenge, standings) for challenge in learner.course.challenges.values()]


async def tracks(learner: Learner) -> list[Track]:
    standings = await learner.standings()
    return [
        Track(
            slug=track.slug,
            title=track.title,
            summary=track.summary,
            challenges=track.challenges,
            solved=_solved(track.challenges, standings),
            total=len(track.challenges),
        )
        for track in learner.course.catalogue.tracks
    ]


async def topics(learner: Learner) -> list[TopicSummary]:
    standings = await learner.standings()
    slugs: dict[str, list[str]] = {slug: [] for slug in learner.course.topics}
    for challenge in learner.course.challenges.values():
        for title in challenge.topics:
            slugs[slugify(title)].append(challenge.slug)
    return [
        TopicSummary(**dict(link), solved=_solved(slugs[slug], standings), total=len(slugs[slug]))
        for slug, link in learner.course.topics.items()
    ]


async def topic(learner: Learner, slug: str) -> Topic:
    course = learner.course
    if slug not in course.topics:
        raise NotFound(f"There is no topic called {slug!r}.")
    standings = await learner.standings()
    result = Topic(**dict(course.topics[slug]), challenges=[], groundwork=[], labs=[])
    for challenge in course.challenges.values():
        if slug in map(slugify, challenge.topics):
            result.challenges.append(summarise(challenge, standings))
        elif slug in map(slugify, challenge.leads_to):
            result.groundwork.append(summarise(challenge, standings))
    result.labs = [lab.summary for lab in course.labs if slug in map(slugify, lab.topics)]
    return result


async def page(learner: Learner, judge: Judge, challenge: Challenge) -> ChallengePage:
    course = learner.course
    standings = await learner.standings()
    order = [None, *course.challenges.values(), None]
    place = 1 + list(course.challenges).index(challenge.slug)
    previous, following = order[place - 1], order[place + 1]
    return ChallengePage(
        **dict(summarise(challenge, standings)),
        opening=to_html(challenge.opening),
        problem=to_html(challenge.problem),
        constraints=[to_inline_html(constraint) for constraint in challenge.constraints],
        examples=[
            example.model_copy(update={"remark": to_inline_html(example.remark)})
            for example in await judge.examples(challenge)
        ],
        starter=challenge.starter,
        entry=challenge.entry,
        parameters=_parameters(challenge),
        driver=challenge.driver,
        blocks=[
            Block(slug=block.slug, title=block.title, entry=block.entry)
            for block in _served(learner, challenge.blocks)
        ],
        hint_count=len(challenge.hints),
        topic_links=links(challenge.topics),
        leads_to=links(challenge.leads_to),
        labs=[lab.summary for lab in course.labs if challenge.slug in lab.challenges],
        prerequisites=[summarise(c, standings) for c in _served(learner, challenge.prerequisites)],
        previous=summarise(previous, standings) if previous else None,
        next=summarise(following, standings) if following else None,
    )


def _parameters(challenge: Challenge) -> list[Parameter]:
    signature = challenge.suite.signature
    defaults = {name: spell(value, exact=True) for name, value in signature.defaults.items()}
    return [Parameter(name=name, default=defaults.get(name)) for name in signature.names]


def _served(learner: Learner, slugs: Iterable[str]) -> list[Challenge]:
    challenges = learner.course.challenges
    return [challenges[slug] for slug in slugs if slug in challenges]


def _solved(slugs: Iterable[str], standings: Mapping[str, Standing]) -> int:
    return sum(standings.get(slug, _UNTOUCHED).solved for slug in slugs)
