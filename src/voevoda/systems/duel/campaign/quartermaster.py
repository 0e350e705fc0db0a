"""`duel` in a campaign: characters, and the wounds that they take from fight to fight."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from voevoda.core.events import Event
from voevoda.core.faults import Fault, Refusal, faults_under, illegal, refuse_errors
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.quartermaster import (
    Aftermath,
    Armies,
    Enlisted,
    Fate,
    News,
    Quartermaster,
    Situation,
    Troop,
    TroopKind,
)
from voevoda.core.schema import by_id, canonical_keys, dump, parse
from voevoda.kit.army.rating import RANSOM
from voevoda.kit.character_sheet import Sheet
from voevoda.kit.muster import laid_over
from voevoda.systems.duel.campaign import entries
from voevoda.systems.duel.campaign.entries import subject_name
from voevoda.systems.duel.campaign.healing import Condition
from voevoda.systems.duel.campaign.survivors import survivors
from voevoda.systems.duel.gm.entries import Award
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.setup import roster
from voevoda.systems.duel.setup.roster import budget_faults
from voevoda.systems.duel.setup.scenario import FighterSheet
from voevoda.systems.duel.show.words import injury_name, wound_name
from voevoda.systems.duel.state import Fight, Fighter

Keys = dict[str, Any]

_KEPT: tuple[TroopKind, ...] = ("character",)
_OF_ONE_FIGHT = (
    *("position", "cover", "prone", "unaware", "plan", "loaded", "armour_hours"),
    *("slept_in_armour", "wounds", "pain", "bleed", "fatigue", "health_lost", "brain_damage"),
    "brain_injury",
)


class DuelQuartermaster(Quartermaster[Rules, Fight]):
    keeps = _KEPT
    entry_types = entries.ENTRY_TYPES

    def keys(self, kind: TroopKind) -> Collection[str]:
        return [key for key in FighterSheet.model_fields if key not in _OF_ONE_FIGHT]

    def enlist(
        self, id_: str, kind: TroopKind, sheet: Mapping[str, Any], situation: Situation
    ) -> Enlisted:
        arena, fighter = self._alone(id_, sheet)
        # `_alone` leaves the budget out, and an unknown one must be refused.
        parse(FighterSheet, {"school": 0, "budget": sheet.get("budget")}, rules=self.rules)
        fighter.vendetta = None  # his enemy is one of the ledger's, or is yet to be
        refuse_errors(roster.fighter_faults(arena, fighter))
        return Enlisted(fighter.name, 1)

    def new_faults(self, troop: Troop, situation: Situation) -> Iterable[Fault]:
        if (budget := troop.sheet.get("budget")) is None:
            return ()
        typed = self._sheet(troop.sheet, Condition()) | {"budget": budget}
        sheet = parse(FighterSheet, typed, rules=self.rules)
        return budget_faults(self.rules, sheet, self._alone(troop.id, troop.sheet)[1])

    def rest(self, troop: Troop, days: int, turns: int, situation: Situation) -> Fate:
        if not troop.condition:
            return Fate()
        now = _condition_of(troop).after(days, self.rules)
        if not (lesson := now.lesson) or not troop.men or lesson.teacher not in situation.nearby:
            return entries.with_condition(now)
        return entries.study(lesson, days, self._parsed(troop), now)

    def apply(
        self, entry: Award | entries.Train | entries.Teach, troop: Troop, situation: Situation
    ) -> Fate:
        now, sheet = _condition_of(troop), self._parsed(troop)
        if isinstance(entry, Award):
            return entries.award(entry, sheet, now)
        if isinstance(entry, entries.Train):
            return entries.train(self.rules, entry, sheet, now)
        teacher = situation.nearby.get(entry.teacher)
        if teacher is None or teacher.kind != "character" or teacher.id == troop.id:
            raise Refusal(illegal(Msg("duel-fault-no-teacher"), "teacher"))
        return entries.teach(self.rules, entry, sheet, self._parsed(teacher), now)

    def describe(self, troop: Troop) -> Text | None:
        if not troop.condition:
            return None
        now, sheet = _condition_of(troop), self._parsed(troop)
        told: list[Text] = [wound_name(wound) for wound in now.wounds]
        told += [injury_name(injury)] if (injury := now.injury(self.rules)) else []
        figures = {
            "pain": now.pain or None,
            "bleed": now.bleed or None,
            "health": f"{sheet.health - now.health_lost}/{sheet.health}"
            if now.health_lost
            else None,
            "fatigue": now.fatigue or None,
            "drama": now.drama,
            "experience": sheet.experience or None,
        }
        told += [
            joined((Msg(f"duel-column-{name}"), value), " ")
            for name, value in figures.items()
            if value is not None
        ]
        if lesson := now.lesson:
            subject = subject_name(lesson.skill)
            told.append(Msg("duel-lesson", subject=subject, days=lesson.days_left))
        return joined(told, "; ") if told else None

    def muster(self, scenario: Mapping[str, Any], armies: Armies) -> Keys:
        battle = canonical_keys(scenario)
        sides = by_id(battle.get("sides"), "sides")
        mustered = {}
        for side, (troops, situation) in armies.items():
            with faults_under("sides", side):
                typed = canonical_keys(sides.get(side))
                fighters = {t.id: self._sheet(t.sheet, _condition_of(t)) for t in troops}
                fighters = laid_over(fighters, typed, "fighters", FighterSheet)
            others = (troop for id_, troop in situation.nearby.items() if id_ not in fighters)
            dice = max(map(self._surgery_dice, others), default=0)
            sides[side] = ({"surgeon": dice} if dice else {}) | typed | {"fighters": fighters}
            mustered[side] = fighters
        present = {
            id_
            for side, keys in sides.items()
            for id_ in by_id(canonical_keys(keys, "sides", side).get("fighters"), "sides", side)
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

    def news(self, events: Sequence[Event]) -> Mapping[str, tuple[News, ...]]:
        return entries.scene_news(events)

    def _surgery_dice(self, troop: Troop) -> int:
        """Any of a unit's men is taken to be an ordinary, untrained helper."""
        typed = troop.sheet if troop.kind == "character" else {}
        sheet = parse(
            Sheet, {key: typed[key] for key in ("intelligence", "skills") if key in typed}
        )
        is_able = self.rules.may_attempt("surgery", sheet.skill("surgery"))
        return sheet.pool("surgery") if is_able else 0

    def _fate(self, state: Fight, troop: Troop, sheet: Keys) -> Fate:
        fighter, winners = state.fighters[troop.id], state.winners
        carried = {key: value for key, value in sheet.items() if key in Condition.model_fields}
        before, now = _condition_of(troop), parse(Condition, carried)
        is_as_hurt = (now.wounds, now.health_lost) == (before.wounds, before.health_lost)
        is_as_dazed = now.injury(self.rules) == before.injury(self.rules)
        kept = {
            "days_rested": before.days_rested * is_as_hurt,
            "brain_days": before.brain_days * is_as_dazed,
            "lesson": before.lesson,
        }
        now = now.model_copy(update=kept)
        condition = dump(Condition, now)
        if fighter.status == "yielded" and winners and fighter.side not in winners:
            return Fate(captured=1, captor=winners[0], ransom=RANSOM, condition=condition)
        if not fighter.is_defenceless and fighter.health > 0:
            return Fate(condition=condition)
        step = self.rules.healing_days
        waits = (steps * step - now.days_rested for steps in count(1))
        days = next(d for d in waits if self._is_up(troop, now.after(d, self.rules)))
        return Fate(wounded=1, days_to_heal=max(days, step), condition=condition)

    def _is_up(self, troop: Troop, now: Condition) -> bool:
        """Whether he has dice to fight with, and Health enough not to be halved."""
        arena, fighter = self._alone(troop.id, self._sheet(troop.sheet, now))
        return not now.is_hurt or (fighter.health > 1 and not arena.is_exhausted(fighter))

    def _sheet(self, typed: Mapping[str, Any], now: Condition) -> Keys:
        """A budget binds only a new character."""
        own = {key: value for key, value in typed.items() if key != "budget"}
        return {"school": self.rules.unstated_school, **own, **now.sheet_keys()}

    def _parsed(self, troop: Troop) -> FighterSheet:
        return parse(FighterSheet, self._sheet(troop.sheet, _condition_of(troop)), rules=self.rules)

    def _alone(self, id_: str, typed: Mapping[str, Any]) -> tuple[Arena, Fighter]:
        arena = Arena(self.rules, Fight(sides={"": ""}, fighters={}))
        sheet = parse(FighterSheet, self._sheet(typed, Condition()), rules=self.rules)
        return arena, roster.enlist(arena, "", id_, sheet)


def _condition_of(troop: Troop) -> Condition:
    with faults_under("condition"):
        return parse(Condition, dict(troop.condition))
