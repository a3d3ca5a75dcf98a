from collections.abc import AsyncIterator

from fastapi import Depends, Request
from fastapi.sse import EventSourceResponse, ServerSentEvent

from server.errors import NotFound
from server.models.site import Health, Site
from server.routes.callers import Running, cookie_holder
from server.routes.router import api_router, json_of

router = api_router("Site")


@router.get("/health")
async def health(service: Running) -> Health:
    return Health(status="ok", sandbox=service.sandbox.name)


@router.get("/site")
async def site(request: Request, service: Running) -> Site:
    """How this server is set up, and who you are to it. A new visitor gets a guest's cookie."""
    shared = service.settings.shared
    user = service.owner or (await cookie_holder(request)).user
    return Site(
        mode="shared" if shared else "personal",
        account=user.account,
        sign_up=service.settings.sign_up,
        live=service.live,
        problems=[] if shared else service.course.catalogue.problems,
    )


async def _is_live(service: Running) -> None:
    if not service.live:
        raise NotFound("Only a personal server that was started with --challenges has events.")


@router.get(
    "/events",
    response_class=EventSourceResponse,
    dependencies=[Depends(_is_live)],
    responses={404: {"description": "Not live", "content": json_of("Problem")}},
)
async def events(service: Running) -> AsyncIterator[ServerSentEvent]:
    """Server-sent events: `ready` at once, and `reload` whenever a file in a pack is saved."""
    event = "ready"
    async for _ in service.reloads.listen():
        yield ServerSentEvent(event=event, data={})
        event = "reload"
