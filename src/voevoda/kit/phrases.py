"""Slots and clauses that several systems' phrasebooks share."""

from collections.abc import Iterable

from voevoda.core.messages import Msg
from voevoda.core.phrasebook import Clause, Many, OneOf, Pair, Wording, terms
from voevoda.kit.geometry.grids import Compass

CELL = Pair("cell")
PATH = Many("cells", CELL, Wording("→||,|;|and|then", "→||,|;|и|затем"))
NEAREST_ENEMY = Wording(
    "the nearest enemy|nearest|nearest enemy|closest|anyone|any enemy",
    "ближайший враг|ближайший|ближайший противник|любой|любой враг",
)

HOLD_EN = "hold [position]|hold ground|stand [still]|stay"
HOLD_RU = "стоять [на месте]|держать позицию|оставаться на месте"
NO_ORDERS = Clause({}, "no orders", "без приказа", lambda said: not said)
REPEAT = Clause(
    {"repeat": True},
    "repeat [until done]|repeat every turn|until done|every turn",
    "повторять [до исполнения]|повторять каждый ход|до исполнения|каждый ход",
)


def facings(ids: Iterable[Compass]) -> OneOf:
    return OneOf("facing", {id_: Wording(*_COMPASS[id_], Msg(f"grid-facing-{id_}")) for id_ in ids})


def face(facing: OneOf) -> Clause:
    return Clause(
        {"face": facing},
        "face {facing}|turn [to] {facing}",
        "(лицом|фронтом|развернуться|разворачиваться|повернуться|поворачиваться|повернуть|разворот"
        "|смотреть) (на|к) {facing}",
    )


def skills(ids: Iterable[str]) -> OneOf:
    return terms("skill", "sheet-skill", ids)


_COMPASS = {
    "n": ("north", "север"),
    "ne": ("north-east|northeast", "северо-восток"),
    "e": ("east", "восток"),
    "se": ("south-east|southeast", "юго-восток"),
    "s": ("south", "юг|югу"),
    "sw": ("south-west|southwest", "юго-запад"),
    "w": ("west", "запад"),
    "nw": ("north-west|northwest", "северо-запад"),
}
