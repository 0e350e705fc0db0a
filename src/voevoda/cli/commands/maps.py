"""Turning a map from Tiled into YAML for a scenario."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from voevoda.app.map_import import import_map
from voevoda.cli.output import write_text
from voevoda.cli.terminal import Terminal
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.messages import Msg
from voevoda.formats.files.glossary import glossary_of
from voevoda.formats.files.limits import MAX_TEXT_BYTES
from voevoda.formats.files.normalise import system_called
from voevoda.formats.files.text import read_bytes
from voevoda.formats.files.yaml_writer import to_yaml
from voevoda.formats.maps.tiled import tileset_files
from voevoda.registry import system_class


def run_import(terminal: Terminal, args: Namespace) -> None:
    kind, content = (
        system_class(system_called(args.rules or "skirmish")),
        read_bytes(args.map, MAX_TEXT_BYTES),
    )
    tilesets = {}
    for name in tileset_files(content, args.map):
        with suppress(Refusal):  # its tiles then have no names
            if (path := Path(args.map).parent / name).is_file():
                tilesets[name] = read_bytes(str(path), MAX_TEXT_BYTES)
    legend = dict(map(_legend_part, args.tile or ()))
    imported = import_map(
        kind, content, args.map, terminal.language, tilesets=tilesets, legend=legend
    )
    write_text(terminal, to_yaml(imported.keys), args.output)
    terminal.hint(Msg("maps-legend"))
    for row in imported.legend:
        terrain = glossary_of(kind.name).name(row.terrain, terminal.language, "terrain")
        key = "maps-row-new" if row.is_new else "maps-row"
        terminal.hint(Msg(key, tile=str(row.tile), name=row.name, hexes=row.hexes, terrain=terrain))
    terminal.print_faults(imported.warnings)


def _legend_part(typed: str) -> tuple[str, str]:
    tile, _, terrain = (part.strip() for part in typed.partition("="))
    if not (tile and terrain):
        raise Refusal(unreadable(Msg("maps-legend-form", value=typed[:60])))
    return tile, terrain
