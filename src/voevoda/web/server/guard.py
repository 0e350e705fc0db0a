"""What every request passes before any route: its host, origin, link, rate and size."""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from anyio import to_thread
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from voevoda.app.hosting.links import Link, Links, hash_of
from voevoda.core.faults import Refusal
from voevoda.core.messages import Msg
from voevoda.web.server.limits import GM_BODY_BYTES, GUEST_BODY_BYTES, Rates
from voevoda.web.server.refusals import HttpRefusal, refusal_response

# These say nothing about any game.
OPEN_ROUTES = ("/api/strings", "/api/openapi.json")

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


class Guard:
    """The link travels in a header and never in a cookie, so no other site can send it."""

    def __init__(self, app: ASGIApp, links: Links, names: Collection[str], rates: Rates) -> None:
        self._app, self._links, self._rates = app, links, rates
        self._names = {"localhost", *(name.lower() for name in names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            if scope["type"] == "lifespan":
                await self._app(scope, receive, send)
            return
        headers, is_api = Headers(scope=scope), scope["path"].startswith("/api/")

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = {"cache-control": "no-store" if is_api else "no-cache"}
                MutableHeaders(scope=message).update(_HEADERS | caching)
            await send(message)

        try:
            self._check_host(headers)
            if is_api and scope["path"] not in OPEN_ROUTES:
                link = await self._admit(headers, (scope.get("client") or ("",))[0])
                scope.setdefault("state", {})["link"] = link
                most = GM_BODY_BYTES if link.role == "gm" else GUEST_BODY_BYTES
                receive = await _with_whole_body(receive, most)
        except Refusal as refusal:
            await refusal_response(refusal, headers)(scope, receive, send_guarded)
        else:
            await self._app(scope, receive, send_guarded)

    def _check_host(self, headers: Headers) -> None:
        """Refuse unknown host names, against DNS rebinding, and requests from other origins."""
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        try:
            if (name := urlsplit(f"//{host}").hostname or "") not in self._names:
                ip_address(name)
        except ValueError:
            raise HttpRefusal(421, Msg("web-fault-host")) from None
        if origin is not None and origin.lower().partition("://")[2] != host:
            raise HttpRefusal(403, Msg("web-fault-origin"))

    async def _admit(self, headers: Headers, address: str) -> Link:
        token = headers.get("authorization", "").removeprefix("Bearer ")
        link = await to_thread.run_sync(self._links.find, hash_of(token))
        if link is None:
            if self._rates.anonymous.allows(address):
                raise HttpRefusal(401, Msg("web-fault-link"))
        elif (self._rates.gm if link.role == "gm" else self._rates.guest).allows(
            (link.hash, address)
        ):
            return link
        raise HttpRefusal(429, Msg("web-fault-rate"))


async def _with_whole_body(receive: Receive, most: int) -> Receive:
    """Read the whole body, up to `most` bytes. It is counted, since Content-Length is optional."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > most:
            raise HttpRefusal(413, Msg("web-fault-size", kilobytes=most // 1000))
        if not message.get("more_body"):
            message = {"type": "http.request", "body": bytes(body)}
            break
    unread = [message]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
