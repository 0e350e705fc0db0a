"""How a system's orders are written in words, with examples for its starter scenario."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voevoda.core.messages import Msg
from voevoda.core.story import Line
from voevoda.core.system import AnySystem
from voevoda.formats.files.examples import example_text
from voevoda.formats.files.yaml import parse_yaml
from voevoda.formats.words.guide import guide
from voevoda.kit.labelled_cells import labels_of
from voevoda.referee.game import Game
from voevoda.referee.submissions import codec_of
from voevoda.referee.turn_seeds import SeedSource
from voevoda.render.posts.document import Block, BlockWriter


def phrases_page(system: AnySystem, language: str) -> list[Block]:
    """The lists of words are those of the system's own house rules."""
    write = BlockWriter(language)
    title = Msg("words-guide-title", system=Msg(f"{system.name}-title"))
    intro = Line(Msg("words-guide-intro"))
    return [write.heading(title, 1), *write.blocks([intro, *_guide(system, language)])]


def phrases_data(system: AnySystem, language: str) -> dict[str, Any]:
    write = BlockWriter(language)
    sections: list[dict[str, Any]] = []
    for line in _guide(system, language):
        if line.style == "heading":
            sections.append({"title": write(line.text), "lines": []})
        else:
            sections[-1]["lines"].append(write(line.text))
    return {"rules": system.name, "sections": sections}


def _guide(system: AnySystem, language: str) -> Iterator[Line]:
    starter = parse_yaml(example_text(system.name, None, language), system.name).data
    with Game.start(starter, SeedSource(0))[0] as game:
        position = replace(game.position, system=system)
    book = codec_of(position, position.viewer(position.sides[0])).book
    return guide(book, language, labels_of(system.rules))
