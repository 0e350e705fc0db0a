"""Starting the web server, and making a launcher for it."""

import asyncio
import signal
import threading
import webbrowser
from argparse import Namespace
from pathlib import Path
from urllib.parse import urlsplit

from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.text import os_refusal
from voevoda.web.launcher import launcher

DEFAULT_HOST, DEFAULT_PORT = "127.0.0.1", 8000


def run_serve(terminal: Terminal, args: Namespace) -> None:
    from voevoda.app.hosting.hosted_games import HostedGames
    from voevoda.web.serve import serve
    from voevoda.web.server.listeners import Listeners, bind
    from voevoda.web.server.state import ServerState

    public_url = args.url and _site(args.url)
    games, address = HostedGames(Path(args.games or ".")), args.host or DEFAULT_HOST

    def welcome(url: str, news: str) -> None:
        link = f"{url}/#k={games.links.issue('gm')}"
        terminal.say(Msg(news, folder=str(games.folder.root)))
        print(link, flush=True)
        if not args.no_browser:  # a text browser would keep the thread for good
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    if not games.store.claim():
        welcome(games.store.setting("url") or "", "web-already-open")
        return
    try:
        port = DEFAULT_PORT if args.port is None else args.port
        listeners = Listeners(bind(address, port), public_url)
        names = (address, urlsplit(public_url or "").hostname or address)
        server, url = ServerState(games, listeners, names), public_url or listeners.own_url
        games.store.set("url", url)
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(server, "stopping", True))
        asyncio.run(serve(server, terminal.language, lambda: welcome(url, "web-open")))
    finally:
        games.store.release()


def run_shortcut(terminal: Terminal, args: Namespace) -> None:
    title, folder = terminal.translate(Msg("page-name")), Path(args.games or ".")
    suffix, content = launcher(folder, title)
    desktop = Path.home() / "Desktop"
    path = Path(args.output or (desktop if desktop.is_dir() else folder) / f"{title}{suffix}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)
        path.chmod(0o755)
    except OSError as error:
        raise os_refusal(str(path), error) from None
    terminal.say(Msg("web-shortcut", file=str(path), folder=str(folder.resolve())))


def _site(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc.encode('idna').decode().lower()}"
    except ValueError:
        pass
    raise Refusal(unreadable(Msg("web-fault-url", url=url), "--url"))
