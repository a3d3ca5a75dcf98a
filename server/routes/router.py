"""What every route has in common: how its body is read, and how it refuses."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json

from server.models.site import Problem

MAX_FIELDS = 1_000


class _StrictRequest(Request):
    async def json(self) -> Any:
        body = await self.body()
        # Unlike the standard parser, this one refuses lone surrogates and endless nesting.
        try:
            content = from_json(body, allow_inf_nan=False)
        except ValueError as error:
            raise HTTPException(422, f"The body is not valid JSON: {error}.") from error
        # Validation reports on every wrong field, while other requests wait.
        if len(body) > 5 * MAX_FIELDS and _fields(content) > MAX_FIELDS:
            raise HTTPException(422, f"The body has more than {MAX_FIELDS:,} fields.")
        return content


def _fields(content: Any) -> int:
    """Those of an object, and of the objects directly in it."""
    if not isinstance(content, dict):
        return 0
    return len(content) + sum(len(value) for value in content.values() if isinstance(value, dict))


class _Route(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_strictly(request: Request) -> Response:
            return await handle(_StrictRequest(request.scope, request.receive))

        return handle_strictly


def api_router(tag: str, prefix: str = "") -> APIRouter:
    return APIRouter(
        prefix=f"/api{prefix}",
        tags=[tag],
        route_class=_Route,
        generate_unique_id_function=lambda route: route.name,
        responses={
            "4XX": {"model": Problem, "description": "Refused"},
            503: {"model": Problem, "description": "Not possible now: try again"},
        },
    )


def json_of(model: str) -> dict[str, Any]:
    """OpenAPI's words for a body that FastAPI cannot tell from a signature."""
    return {"application/json": {"schema": {"$ref": f"#/components/schemas/{model}"}}}


def download(content: str | bytes, media_type: str, name: str) -> Response:
    disposition = f'attachment; filename="{name}"'
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})
