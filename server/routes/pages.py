"""Everything that no route claims: the front end's files, and its one page."""

import asyncio
import functools
import gzip
import mimetypes
import re
from pathlib import Path

from fastapi import Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import Scope

from server.routes.callers import service_of

STATIC = Path(__file__).parents[1] / "static"

_PAGES = re.compile(r"|progress|labs|sign-in|sign-up|account|join(/[^/]+)?|classes(/.+)?")
_TEXTS = (".js", ".css", ".svg")
# On Windows the registry has the last word, and it often calls scripts plain text.
mimetypes.add_type("text/javascript", ".js")


class Pages(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC, check_dir=False)
        self.config_checked = True

    async def get_response(self, path: str, scope: Scope) -> Response:
        request = Request(scope)
        page = scope["path"].strip("/")
        if page.partition("/")[0] == "api":
            raise HTTPException(404, "The API has no such route: /docs lists those it has.")
        if page.startswith("assets/"):
            response = await self._asset(path, request)
            response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
            return response
        if _exists(page, request):
            response = await self._page("index.html", scope)
        elif page == "docs":
            response = await self._page("docs.html", scope)
        else:
            response = await self._file(path, scope) or await self._missing(scope)
        response.headers["Cache-Control"] = "no-cache"
        return response

    async def _missing(self, scope: Scope) -> Response:
        # Without the request's validators the reply cannot be a 304, and so has a body.
        response = await self._page("index.html", {**scope, "headers": []})
        response.status_code = 404
        return response

    async def _asset(self, path: str, request: Request) -> Response:
        response = await self._file(path, request.scope)
        if response is None:
            raise HTTPException(404, "There is no such file.")
        wanted = "gzip" in request.headers.get("accept-encoding", "")
        if wanted and isinstance(response, FileResponse) and path.endswith(_TEXTS):
            content = await asyncio.to_thread(_gzipped, str(response.path))
            response = Response(content, 200, {"Content-Encoding": "gzip"}, response.media_type)
        response.headers["Vary"] = "Accept-Encoding"
        return response

    async def _page(self, name: str, scope: Scope) -> Response:
        if response := await self._file(name, scope):
            return response
        raise HTTPException(404, "The front end has not been built: run `make install`.")

    async def _file(self, path: str, scope: Scope) -> Response | None:
        try:
            return await super().get_response(path, scope)
        except HTTPException as error:
            if error.status_code == 404:
                return None
            raise


@functools.lru_cache(256)
def _gzipped(asset: str) -> bytes:
    """An asset's name holds a hash of its content, so this never goes stale."""
    return gzip.compress(Path(asset).read_bytes(), compresslevel=6)


def _exists(page: str, request: Request) -> bool:
    course = service_of(request).course
    match page.split("/"):
        case ["challenges", name]:
            return course.catalogue.find(name) is not None
        case ["topics", slug]:
            return slug in course.topics
        case ["labs", slug]:
            return any(lab.summary.slug == slug for lab in course.labs)
    return _PAGES.fullmatch(page) is not None
