"""All that a GM sends after a turn: the public post and map, and each player's own."""

import re
from collections.abc import Iterable, Iterator, Mapping

from voevoda.referee.position import Position
from voevoda.render.maps.game_map import map_of
from voevoda.render.maps.png import to_png
from voevoda.render.posts.dialects import MARKUPS
from voevoda.render.posts.posting import Posting

# Every name that a packet can hold.
PACKET_FILE = re.compile(r"(public|private/[^/]+)/(map\.png|(post|details)(-\d+)?\.(txt|md|html))")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def packet(
    postings: Mapping[str, Posting], format: str, *, details: bool = False
) -> dict[str, bytes]:
    """Files by their paths, from each viewer's post."""
    folders = {"public": "public", **_private_folders(id_ for id_ in postings if id_ != "public")}
    files = {}
    for viewer, posting in postings.items():
        folder, companion = folders[viewer], posting.companion(format) if details else []
        for stem, parts in (("post", posting.messages(format)), ("details", companion)):
            for name, part in zip(_numbered(stem, len(parts)), parts, strict=True):
                files[f"{folder}/{name}{MARKUPS[format].suffix}"] = part.encode()
        files[f"{folder}/map.png"] = to_png(map_of(posting.report, posting.write.language))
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


def _numbered(stem: str, count: int) -> Iterator[str]:
    for number in range(1, count + 1):  # with zeros, so that a file manager sorts them
        yield f"{stem}-{number:0{len(str(count))}}" if count > 1 else stem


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
