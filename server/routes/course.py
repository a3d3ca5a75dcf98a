from server.learning import browsing
from server.models.course import ChallengePage, ChallengeSummary, Topic, TopicSummary, Track
from server.routes.callers import Reader, Running
from server.routes.router import api_router

router = api_router("Course")


@router.get("/challenges")
async def list_challenges(learner: Reader) -> list[ChallengeSummary]:
    """Every challenge, in course order."""
    return await browsing.challenges(learner)


@router.get("/challenges/{slug}")
async def get_challenge(slug: str, learner: Reader, service: Running) -> ChallengePage:
    """The statement, examples and starter."""
    return await browsing.page(learner, service.judge, learner.course.find(slug))


@router.get("/tracks")
async def list_tracks(learner: Reader) -> list[Track]:
    return await browsing.tracks(learner)


@router.get("/topics")
async def list_topics(learner: Reader) -> list[TopicSummary]:
    return await browsing.topics(learner)


@router.get("/topics/{topic}")
async def get_topic(topic: str, learner: Reader) -> Topic:
    """The challenges and labs on one subject."""
    return await browsing.topic(learner, topic)
