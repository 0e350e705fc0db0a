"""A unit's order in words: the names that a side can use, and each action's phrases."""

from collections.abc import Mapping
from typing import Any

from voevoda.core.phrasebook import Addressee, Clause, Named, Phrasebook, names_of, only
from voevoda.kit.abilities.action import held_by_side
from voevoda.kit.phrases import HOLD_EN, HOLD_RU, NEAREST_ENEMY
from voevoda.systems.skirmish.abilities.world import engine_on
from voevoda.systems.skirmish.actions.base import LoneActor, Words
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.reach import NEAREST
from voevoda.systems.skirmish.orders import ACTIONS
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import View

_EXAMPLES = (
    ("White Wolves: attack the infantry", "Белые волки: атаковать пехоту"),
    ("guard move to 5,4, repeat", "дружина идёт на 5,4, повторять"),
    ("Hunters: shoot at the bowmen or the nearest", "Охотники: стрелять по лучникам или любому"),
    ("Riders: via 8,1 8,2, face south-west", "Всадники: через 8,1 8,2, лицом на юго-запад"),
    ("Axemen: hold", "Секирщики: стоять"),
)


def phrasebook(rules: Rules, view: View, side: str) -> Phrasebook:
    team = view.sides[side].team
    hostile = names_of(view.units | view.walls, lambda one: view.sides[one.side].team != team)
    words = Words(
        rules,
        own=Named("unit", names_of(view.units, lambda unit: unit.side == side)),
        hero=Named("hero", names_of(view.units, lambda unit: unit.side == side and unit.is_hero)),
        anyone=Named("unit", names_of(view.units, lambda _: True)),
        enemy=Named("enemy", hostile, {NEAREST: NEAREST_ENEMY}),
        abilities=held_by_side(lambda: engine_on(Board(rules, view)), rules, side),
    )
    hold = Clause(
        {},
        f"{HOLD_EN}|wait",
        f"{HOLD_RU}|ждать|держать оборону|обороняться|(пропустить|пропускать) ход",
        _stays,
    )
    clauses = (*ACTIONS.clauses(words, LoneActor), hold)
    return Phrasebook([Addressee(words.own, clauses, only(words.own.names))], _EXAMPLES)


def _stays(said: Mapping[str, Any]) -> bool:
    """A unit that is told to attack goes to its target, so it can't be told to hold as well."""
    return not {"move", "path", "attack", "join"} & said.keys()
