"""`duel` in a campaign: characters, and the wounds that they take from fight to fight."""

from collections.abc import Collection, Mapping
from itertools import count
from typing import Any

from voevoda.core.faults import faults_under, refuse_errors
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.quartermaster import (
    Aftermath,
    Armies,
    Enlisted,
    Fate,
    Quartermaster,
    Situation,
    Troop,
    TroopKind,
)
from voevoda.core.schema import by_id, dump, parse, respelt
from voevoda.kit.army.worth import RANSOM
from voevoda.kit.mustering import laid_over
from voevoda.systems.duel import roster
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.healing import Condition
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.scenario import FighterSheet
from voevoda.systems.duel.show.words import wound_name
from voevoda.systems.duel.state import Fight, Fighter, Wound
from voevoda.systems.duel.survivors import survivors

Keys = dict[str, Any]

_KEPT: tuple[TroopKind, ...] = ("character",)
_OF_ONE_FIGHT = (
    *("position", "cover", "prone", "unaware", "plan", "loaded", "armour_hours"),
    *("slept_in_armour", "wounds", "pain", "bleed", "fatigue", "health_lost", "brain_damage"),
)


class DuelQuartermaster(Quartermaster[Rules, Fight]):
    keeps = _KEPT

    def keys(self, kind: TroopKind) -> Collection[str]:
        return [key for key in FighterSheet.model_fields if key not in _OF_ONE_FIGHT]

    def enlist(
        self, id_: str, kind: TroopKind, sheet: Mapping[str, Any], situation: Situation
    ) -> Enlisted:
        arena, fighter = self._alone(id_, sheet)
        fighter.vendetta = None  # his enemy is one of the ledger's, or is yet to be
        refuse_errors(roster.fighter_faults(arena, fighter))
        return Enlisted(fighter.name, 1)

    def rest(self, troop: Troop, days: int, turns: int, situation: Situation) -> Fate:
        if not troop.condition:
            return Fate()
        now = _condition_of(troop).after(days, self.rules.healing_days)
        return Fate(condition=dump(Condition, now))

    def describe(self, troop: Troop) -> Text | None:
        if not troop.condition:
            return None
        now = _condition_of(troop)
        told: list[Text] = [wound_name(Wound(**dict(wound))) for wound in now.wounds]
        health = parse(FighterSheet, self._sheet(troop.sheet, now), rules=self.rules).health
        figures = {
            "pain": now.pain or None,
            "health": f"{health - now.health_lost}/{health}" if now.health_lost else None,
            "fatigue": now.fatigue or None,
            "drama": now.drama,
        }
        told += [
            joined((Msg(f"duel-column-{name}"), value), " ")
            for name, value in figures.items()
            if value is not None
        ]
        return joined(told, "; ") if told else None

    def muster(self, scenario: Mapping[str, Any], armies: Armies) -> Keys:
        battle = respelt(scenario)
        sides = by_id(battle.get("sides"), "sides")
        mustered = {}
        for side, (troops, _) in armies.items():
            with faults_under("sides", side):
                typed = respelt(sides.get(side))
                fighters = {t.id: self._sheet(t.sheet, _condition_of(t)) for t in troops}
                fighters = laid_over(fighters, typed, "fighters", FighterSheet)
            sides[side], mustered[side] = typed | {"fighters": fighters}, fighters
        present = {
            id_
            for side, keys in sides.items()
            for id_ in by_id(respelt(keys, "sides", side).get("fighters"), "sides", side)
        }
        for side, (troops, _) in armies.items():
            for troop in troops:
                sheet, enemy = mustered[side][troop.id], troop.sheet.get("vendetta")
                if sheet.get("vendetta") == enemy and str(enemy) not in present:
                    sheet.pop("vendetta", None)
        return battle | {"sides": sides}

    def aftermath(self, state: Fight, troops: Mapping[str, Troop]) -> Aftermath:
        sides = survivors(self.rules, state)["sides"].values()
        living = {id_: sheet for side in sides for id_, sheet in side["fighters"].items()}
        return Aftermath(
            {
                id_: self._fate(state, troop, living[id_]) if id_ in living else Fate(dead=1)
                for id_, troop in troops.items()
                if id_ in state.fighters
            }
        )

    def _fate(self, state: Fight, troop: Troop, sheet: Keys) -> Fate:
        fighter, winners = state.fighters[troop.id], _winners(state)
        carried = {key: value for key, value in sheet.items() if key in Condition.model_fields}
        before, now = _condition_of(troop), parse(Condition, carried)
        if (now.wounds, now.health_lost) == (before.wounds, before.health_lost):
            now = now.model_copy(update={"days_rested": before.days_rested})
        condition = dump(Condition, now)
        if fighter.status == "yielded" and winners and fighter.side not in winners:
            return Fate(captured=1, captor=winners[0], ransom=RANSOM, condition=condition)
        if fighter.status not in ("unconscious", "helpless"):
            return Fate(condition=condition)
        step = self.rules.healing_days
        waits = (steps * step - now.days_rested for steps in count(1))
        days = next(d for d in waits if self._is_up(troop, now.after(d, step)))
        return Fate(wounded=1, days_to_heal=max(days, step), condition=condition)

    def _is_up(self, troop: Troop, now: Condition) -> bool:
        """Whether he has dice to fight with, and Health enough not to be halved."""
        arena, fighter = self._alone(troop.id, self._sheet(troop.sheet, now))
        return not now.is_hurt or (fighter.health > 1 and not arena.is_spent(fighter))

    def _sheet(self, typed: Mapping[str, Any], now: Condition) -> Keys:
        carried = dump(Condition, now)
        del carried["days_rested"]
        # No Drama left is worth saying; no pain is not.
        said = {key: v for key, v in carried.items() if v or (key == "drama" and v is not None)}
        return {"school": self.rules.unstated_school, **typed, **said}

    def _alone(self, id_: str, typed: Mapping[str, Any]) -> tuple[Arena, Fighter]:
        arena = Arena(self.rules, Fight(sides={"": ""}, fighters={}))
        sheet = parse(FighterSheet, self._sheet(typed, Condition()), rules=self.rules)
        return arena, roster.enlist(arena, "", id_, sheet)


def _winners(fight: Fight) -> tuple[str, ...]:
    if fight.awarded_to is not None:
        return fight.awarded_to
    return fight.outcome.winners if fight.outcome else ()


def _condition_of(troop: Troop) -> Condition:
    with faults_under("condition"):
        return parse(Condition, dict(troop.condition))
