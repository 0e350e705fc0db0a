"""The sockets: the one that was asked for, and those that share the server on the local network."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.web.server.addresses import network_addresses

_EVERYWHERE = ("0.0.0.0", "::")


def bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=6)
    try:
        if os.name != "nt":  # there it would let two programs share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(1024)
    except (OSError, OverflowError, UnicodeError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Refusal(illegal(Msg("web-fault-port", port=str(port)))) from None
        raise Refusal(illegal(Msg("web-fault-listen", address=f"{host}:{port}"))) from None
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class _Server(uvicorn.Server):
    def __init__(self, app: ASGIApp, listener: socket.socket) -> None:
        config = uvicorn.Config(
            app,
            access_log=False,
            log_level="warning",
            lifespan="off",
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._listener = listener
        self._host, self._port = listener.getsockname()[:2]

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes the socket after a failed accept (CPython issue 93821).
        if self._listener.fileno() == -1:
            self.servers = []
            with suppress(Refusal):  # tried again at the next tick
                self._listener = bind(self._host, self._port)
                await self.startup([self._listener])
        return await super().on_tick(counter)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # several of these run in one process, which stops them all itself


class Listeners:
    def __init__(
        self,
        first: socket.socket,
        public_url: str | None = None,
        find_addresses: Callable[[], list[str]] = network_addresses,
    ) -> None:
        self._first, self._public_url, self._find = first, public_url, find_addresses
        self._host, self._port = first.getsockname()[:2]
        self._running: dict[str, tuple[_Server, asyncio.Task[None]]] = {}
        self._shared: list[str] = []
        self._app: ASGIApp | None = None

    @property
    def own_url(self) -> str:
        return url_of("127.0.0.1" if self._host in _EVERYWHERE else self._host, self._port)

    @property
    def is_switchable(self) -> bool:
        return self._public_url is None and ip_address(self._host).is_loopback

    @property
    def shared_urls(self) -> list[str]:
        """Where other devices can reach the server, the likeliest first."""
        if self._public_url:
            return [self._public_url]
        if self._host in _EVERYWHERE:
            hosts = self._find()
        else:
            wanted = self._shared if self.is_switchable else [self._host]
            hosts = [host for host in wanted if host in self._running]
        return [url_of(host, self._port) for host in hosts]

    def is_open_at(self, host: str) -> bool:
        return host in self._running or self._host in _EVERYWHERE

    def start(self, app: ASGIApp) -> None:
        self._app = app
        self._serve(self._host, self._first)

    async def share(self, wanted: bool) -> None:
        """Follow the switch, and the networks that the computer is on just now."""
        self._shared = hosts = self._find() if wanted and self.is_switchable else []
        await self._close([host for host in self._running if host not in (self._host, *hosts)])
        for host in hosts:
            if host not in self._running:
                with suppress(Refusal):  # an adapter that is down
                    self._serve(host, bind(host, self._port))

    async def stop(self) -> None:
        await self._close(list(self._running))

    def _serve(self, host: str, listener: socket.socket) -> None:
        assert self._app is not None
        server = _Server(self._app, listener)
        self._running[host] = server, asyncio.create_task(server.serve([listener]))

    async def _close(self, hosts: list[str]) -> None:
        closing = [self._running.pop(host) for host in hosts]
        for server, _ in closing:
            server.should_exit = True
        await asyncio.gather(*(task for _, task in closing))
