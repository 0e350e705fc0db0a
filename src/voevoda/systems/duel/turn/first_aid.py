"""After the fight: minute by minute, wounds are dressed or bleed on."""

from dataclasses import dataclass
from typing import Annotated

from voevoda.core.events import Event, Who, event
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.core.told import NAME
from voevoda.kit.character_sheet import USUAL_FIGURE, roll_check, tell_pool
from voevoda.systems.duel.state import Fighter, Status
from voevoda.systems.duel.turn import body
from voevoda.systems.duel.turn.exchange import Exchange
from voevoda.systems.duel.turn.rounds import BLEED_PER_SUCCESS, lose_blood
from voevoda.systems.duel.turn.skills import check_pool
from voevoda.systems.duel.turn.solo import staunch

_MOST_MINUTES = 60  # one who is still bleeding then is past help


@event("tended")
class Tended(Event):
    """A minute's Surgery."""

    fighter: Who
    by: Annotated[str | None, NAME]  # None: a side's surgeon
    sure: int

    def tell(self, names: Names) -> Line:
        who = "surgeon" if self.by is None else "self" if self.by == self.fighter else "other"
        text = self.sentence(names, f"duel-tended-{who}")
        return Line(text, tell_pool(self.faces[0], sure=self.sure))


@dataclass(frozen=True, slots=True)
class _Helper:
    side: str
    fighter: str | None  # None: the side's surgeon
    dice: int
    level: int = 0


def dress_wounds(exchange: Exchange, *, mercy: bool) -> None:
    """With `mercy`, everybody tends his enemies too."""
    fight, everyone = exchange.fight, list(exchange.fighters.values())
    ended = {fighter.id: fighter.status for fighter in everyone}
    fight.outlasted = fight.winners or ()
    for fighter in everyone:
        if fighter.status == "fled":  # he bleeds as anyone does who is out of the fight
            fighter.status = "yielded"
    for minute in range(_MOST_MINUTES):
        if not (patients := sorted(filter(_is_bleeding, everyone), key=lambda f: -f.bleed)):
            break
        free = _helpers(exchange, minute)
        for patient in patients:
            willing = [h for h in free if _will_tend(exchange, h, patient, ended, mercy=mercy)]
            if willing:
                free.remove(helper := _best(exchange, willing, patient))
                _tend(exchange, helper, patient)
        for patient in patients:
            lose_blood(exchange, patient)
    for fighter in everyone:
        if _is_bleeding(fighter):
            body.leave_fight(exchange, fighter, "dead")
        if fighter.status == "dead" and ended[fighter.id] != "dead":
            exchange.note(fighter, "bled_out")
        elif fighter.status != "dead":
            fighter.bleed = 0  # what is left does no harm, and is dressed at leisure
            if ended[fighter.id] in ("fled", "yielded"):
                fighter.status, fighter.out_for = ended[fighter.id], None
    exchange.arena.prune_bouts()


def _is_bleeding(fighter: Fighter) -> bool:
    return fighter.bleed >= BLEED_PER_SUCCESS and fighter.status != "dead"


def _helpers(exchange: Exchange, minute: int) -> list[_Helper]:
    found = [_Helper(side, None, dice) for side, dice in exchange.fight.surgeons.items()]
    for fighter in exchange.fighters.values():
        level = fighter.skills.get("surgery", 0)
        if _is_awake(fighter, minute) and exchange.rules.may_attempt("surgery", level):
            dice = check_pool(exchange.arena, fighter, "surgery", USUAL_FIGURE["surgery"])
            found.append(_Helper(fighter.side, fighter.id, dice, level))
    return [helper for helper in found if helper.dice > 0]


def _is_awake(fighter: Fighter, minute: int) -> bool:
    """His status stays as the fight left it, or his waking would start the fight again."""
    if fighter.status != "unconscious":
        return fighter.status != "dead"
    rounds = minute * body.ROUNDS_IN_A_MINUTE
    return fighter.health > 0 and fighter.out_for is not None and fighter.out_for <= rounds


def _will_tend(
    exchange: Exchange, helper: _Helper, patient: Fighter, ended: dict[str, Status], *, mercy: bool
) -> bool:
    if helper.fighter == patient.id:
        return True
    if ended.get(helper.fighter or "") == "helpless":
        return False
    if "fled" in (ended[patient.id], ended.get(helper.fighter or "")):
        return helper.fighter is None and helper.side == patient.side
    is_prisoner = ended[patient.id] == "yielded" and helper.side in (exchange.fight.outlasted or ())
    return mercy or is_prisoner or helper.side == patient.side


def _best(exchange: Exchange, helpers: list[_Helper], patient: Fighter) -> _Helper:
    own, other = exchange.rules.staunched_on_oneself, exchange.rules.staunched
    return max(helpers, key=lambda h: h.dice * (own if h.fighter == patient.id else other))


def _tend(exchange: Exchange, helper: _Helper, patient: Fighter) -> None:
    name, rolls_all = f"{patient.id}.surgery", exchange.rules.master_rolls_all
    check = roll_check(exchange.dice, name, helper.dice, helper.level, roll_all=rolls_all)
    exchange.events.append(
        Tended(seen_by=None, rolls=(name,), fighter=patient.id, by=helper.fighter, sure=check.sure)
    )
    staunch(exchange, patient, check.successes, by_himself=helper.fighter == patient.id)
