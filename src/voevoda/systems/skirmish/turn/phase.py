"""A phase is rolled from the state at its start, and applied all together."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter
from typing import get_args

from voevoda.core.viewers import Audience, audience_of, both
from voevoda.systems.skirmish.events import Changed, Fate, HarmChanged
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.mechanics.casualties import update_statuses
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.troops import Stat
from voevoda.systems.skirmish.turn.context import Moment, Round

_REPORTED = get_args(Stat)
_figures_of = attrgetter(*_REPORTED)


class Phase:
    def __init__(self, round_: Round, moment: Moment | None = None) -> None:
        self.round, self.moment = round_, moment
        self.damage: defaultdict[str, int] = defaultdict(int)  # to units and walls
        self.healing: defaultdict[str, int] = defaultdict(int)
        self.revealed: list[str] = []
        self._modifiers: defaultdict[str, list[tuple[Stat, int]]] = defaultdict(list)
        self._killers: dict[str, str] = {}
        self._were_fleeing: dict[str, bool] = {}

    def hurt(self, id_: str, damage: int, source: str | None) -> None:
        """The first to harm a unit in the phase is its killer, if it dies."""
        self.damage[id_] += damage
        if damage and source is not None:
            self._killers.setdefault(id_, source)

    def harm(self, id_: str, amount: int, source: str | None, tags: Iterable[str]) -> None:
        """The damage of a spell or of poison, as far as rules let it through."""
        round_ = self.round
        damage, terms = round_.abilities.harm(source, id_, amount, tags, is_a_spell=True)
        if terms:
            seen_by = round_.board.audience(round_.board.units[id_])
            round_.events.append(
                HarmChanged(seen_by=seen_by, unit=id_, amount=amount, by_rules=terms, damage=damage)
            )
        self.hurt(id_, damage, source)

    def review(self, id_: str, *, was_fleeing: bool) -> None:
        """Its figures have been changed already, and its status must follow."""
        self._were_fleeing.setdefault(id_, was_fleeing)

    def modify(self, id_: str, stat: Stat, by: int, *, willingly: bool = False) -> None:
        is_a_shock = stat == "morale" and by < 0 and not willingly
        if not (is_a_shock and self.round.shows_power(id_, "steadfast")):
            self._modifiers[id_].append((stat, by))

    def apply(self) -> None:
        self.take_effect()
        self.round.answer_rules()

    def take_effect(self) -> None:
        board = self.round.board
        for id_ in self.revealed:
            self.round.reveal(id_)
        touched = dict.fromkeys(
            (*self.damage, *self.healing, *self._modifiers, *self._were_fleeing)
        )
        if not touched:
            return
        units = [id_ for id_ in touched if id_ in board.units]
        fleeing = {id_ for id_ in units if self._were_fleeing.get(id_, board.units[id_].is_fleeing)}
        for id_ in touched:
            if id_ in board.units:
                self._change_unit(id_, board.units[id_])
            else:
                self._batter(id_)
        self.round.meet_fates(update_statuses(board, units), self._killers)
        for id_ in units:
            unit = board.units[id_]
            if unit.status == "active" and unit.is_fleeing != (id_ in fleeing):
                seen_by = board.audience(unit)
                event = Fate(seen_by=seen_by, unit=id_, fate="panicked", at=unit.hex)
                self.round.events.append(
                    event if unit.is_fleeing else replace(event, fate="rallied")
                )

    def _change_unit(self, id_: str, unit: Unit) -> None:
        before = _figures_of(unit)
        for stat, by in self._modifiers.get(id_, ()):
            unit.modify(stat, by)
        if lost := self.damage[id_]:
            self.round.was_hp_lost = True
            if self.round.shows_power(id_, "rages"):
                unit.modify("attack", lost)
        unit.hp = min(unit.max_hp, unit.hp - lost + self.healing[id_])
        if not unit.is_hero:
            unit.hp = max(0, unit.hp)
        changes = zip(_REPORTED, before, _figures_of(unit), strict=True)
        if figures := tuple(change for change in changes if change[1] != change[2]):
            if unit.rule_state is not None:
                self._disclose(id_, unit, [stat for stat, _, _ in figures])
            seen_by = figures_audience(self.round.board, unit)
            self.round.events.append(Changed(seen_by=seen_by, unit=id_, figures=figures))

    def _disclose(self, id_: str, unit: Unit, stats: list[str]) -> None:
        """The figures are told as they are, so no secret rule stays hidden in them."""
        self.round.abilities.disclose_figures(id_, *("max_hp" if s == "hp" else s for s in stats))
        if (unit.morale or 0) < 0:
            self.round.shows_power(id_, "fearless")

    def _batter(self, id_: str) -> None:
        board, events = self.round.board, self.round.events
        wall = board.battle.walls[id_]
        hp = wall.hp - self.damage[id_]
        board.set_wall(id_, replace(wall, hp=hp, broken=hp <= board.rules.walls_break_at))
        self.round.was_hp_lost = True
        events.append(Changed(seen_by=None, unit=id_, figures=(("hp", wall.hp, hp),)))
        if board.battle.walls[id_].broken:
            events.append(Fate(seen_by=None, unit=id_, fate="broken", at=wall.at))


def figures_audience(board: Board, unit: Unit) -> Audience:
    """The sides that may know the unit's figures."""
    if not board.rules.hidden_stats:
        return board.audience(unit)
    team = audience_of(board.battle.team_of(unit.side), board.battle.sides)
    return both(board.audience(unit), team)
