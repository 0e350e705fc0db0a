"""All that a GM sends after a turn: the public post and map, and each player's own."""

import re
from collections.abc import Iterable, Iterator

from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.referee.position import Position
from voevoda.render.maps.game_map import map_of
from voevoda.render.maps.png import to_png
from voevoda.render.posts.dialects import MARKUPS, render
from voevoda.render.posts.post import post

# Every name that a packet can hold.
PACKET_FILE = re.compile(r"(public|private/[^/]+)/(map\.png|post(-\d+)?\.(txt|md|html))")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def packet(game: Game, format: str, language: str, turn: int | None = None) -> dict[str, bytes]:
    """Files by their paths. It holds every player's secrets, and nothing of a draft."""
    with game.reading():
        folders = {"public": "public", **_private_folders(recipients(game.position))}
        reports = {folder: build_report(game, viewer, turn) for viewer, folder in folders.items()}
    files = {}
    for folder, report in reports.items():
        parts = render(post(report, language), format, language)
        for name, part in zip(_numbered(len(parts)), parts, strict=True):
            files[f"{folder}/{name}{MARKUPS[format].suffix}"] = part.encode()
        files[f"{folder}/map.png"] = to_png(map_of(report, language))
    return files


def recipients(position: Position) -> list[str]:
    """Each seat, and each side that has no seats or has units that no seat commands."""
    actors = position.system.actors(position.state).items()
    holders = {position.holder(side, actor) for actor, side in actors}
    found = []
    for side in position.sides:
        seats = [id_ for id_, seat in position.seats.items() if seat.side == side]
        found += [side, *seats] if side in holders or not seats else seats
    return list(dict.fromkeys(found))


def _numbered(count: int) -> Iterator[str]:
    for number in range(1, count + 1):  # with zeros, so that a file manager sorts them
        yield f"post-{number:0{len(str(count))}}" if count > 1 else "post"


def _private_folders(viewers: Iterable[str]) -> dict[str, str]:
    """Names that every file system takes, and tells apart even if it ignores letter case."""
    folders: dict[str, str] = {}
    for viewer in viewers:
        name = re.sub(r"[^\w-]", "_", viewer)
        folder = f"private/{name}_" if _WINDOWS_DEVICE.fullmatch(name) else f"private/{name}"
        while folder.casefold() in map(str.casefold, folders.values()):
            folder += "_"
        folders[viewer] = folder
    return folders
