"""Stands before every route: it turns away other sites and large bodies, and adds headers."""

import re

from fastapi import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from server.routes.callers import COOKIE
from server.routes.problems import problem

MB = 1_000_000
MAX_BODY = 1 * MB
# An import holds up other writers, which matters only where there are others.
MAX_IMPORT_PERSONAL = 500 * MB
MAX_IMPORT_SHARED = 20 * MB
# The longest that browsers allow. The server ends an idle session long before.
COOKIE_SECONDS = 400 * 86_400

_LOOPBACK = re.compile(rb"(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?", re.IGNORECASE)
# Styles may be inline because MathML has style attributes, and CodeMirror adds a style element.
_POLICY = (
    b"default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline';"
    b" img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self';"
    b" frame-ancestors 'none'"
)
_EVERYWHERE = [
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"content-security-policy", _POLICY),
]
_API_HEADERS = [*_EVERYWHERE, (b"cache-control", b"no-store")]
_PAGE_HEADERS = [
    *_EVERYWHERE,
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-opener-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, *, shared: bool) -> None:
        self._app = app
        self._shared = shared
        self._max_import = MAX_IMPORT_SHARED if shared else MAX_IMPORT_PERSONAL

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = _API_HEADERS if scope["path"].startswith("/api/") else _PAGE_HEADERS
                message["headers"] = [*message["headers"], *added, *_cookie(scope)]
            await send(message)

        headers = dict(scope["headers"])
        most = self._max_import if scope["path"] == "/api/import" else MAX_BODY
        app = self._app
        if reason := self._foreign(scope, headers):
            app = problem(403, reason)
        elif b"transfer-encoding" in headers:
            receive = _counting(receive, most)
        elif int(headers.get(b"content-length", 0)) > most:
            app = problem(413, _too_large(most))
        return await app(scope, receive, send_with_headers)

    def _foreign(self, scope: Scope, headers: dict[bytes, bytes]) -> str | None:
        host = headers.get(b"host", b"")
        if not self._shared and not _LOOPBACK.fullmatch(host):
            return "A personal server answers only to localhost: this request names another Host."
        origin, site = headers.get(b"origin"), headers.get(b"sec-fetch-site")
        if self._shared and site == b"same-origin":
            # The browser's word holds even behind a proxy that rewrites the Host.
            return None
        other_origin = origin is not None and origin.partition(b"://")[2].lower() != host.lower()
        other_site = site in (b"cross-site", b"same-site") and scope["path"].startswith("/api/")
        if other_origin or (other_site and headers.get(b"sec-fetch-mode") != b"navigate"):
            return "This request has a foreign Origin: other sites may not use this server."
        return None


def _too_large(most: int) -> str:
    return f"The request is too large: the limit is {most // MB} MB."


def _counting(receive: Receive, most: int) -> Receive:
    size = 0

    async def receive_within_limit() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > most:
            raise HTTPException(413, _too_large(most))
        return message

    return receive_within_limit


def _cookie(scope: Scope) -> list[tuple[bytes, bytes]]:
    """Set here, so that a refusal too carries the token of a guest who was just stored."""
    visitor = scope.get("visitor")
    if visitor is None or visitor.token == visitor.presented:
        return []
    secure = "; Secure" if scope["scheme"] == "https" else ""
    attributes = f"Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
    return [(b"set-cookie", f"{COOKIE}={visitor.token}; {attributes}".encode())]
