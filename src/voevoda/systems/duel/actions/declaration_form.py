"""The questions of one declaration. `prepare` decides what each offers, and judges the whole."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count, islice
from typing import Any, get_args

from voevoda.core.choices import Draft, assemble
from voevoda.core.faults import Fault, warning
from voevoda.core.messages import Msg, Text, joined
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.kit.actions.offers import Offer
from voevoda.kit.character_sheet import USUAL_FIGURE, Figure, figure_name, skill_name
from voevoda.systems.duel.actions.base import Actor, unknown_ids
from voevoda.systems.duel.actions.wording import describe_deed
from voevoda.systems.duel.declarations import (
    MOST_NEED,
    NO_DECLARATION,
    ROUND_ACTIONS,
    SHARES,
    CheckOrder,
    Declaration,
    Deed,
)
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.move import Prepared, Role
from voevoda.systems.duel.show.words import dice_name, price
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.body import LIMB_ZONES, PAIRED, Flank, Location, Part, Zone
from voevoda.systems.duel.tables.manoeuvres import PASS, Manoeuvre
from voevoda.systems.duel.tables.weapons import IMPROVISED

_ZONES = offers.rows("duel-zone", get_args(Zone))
_LOCATIONS = offers.rows("duel-location", get_args(Location))
_FLANKS = offers.rows("duel-side", get_args(Flank))
_PARTS = offers.rows("duel-part", get_args(Part))


class DeclarationForm:
    """Keys are relative to `prefix`. A `deed` is the prefix of one manoeuvre's keys within it."""

    def __init__(self, ask: Ask, actor: Actor, prefix: str = "") -> None:
        self._ask, self._actor, self._prefix, self._more = ask, actor, prefix, ask.more()
        self._arena, self._rules, self._fighter = actor.arena, actor.arena.rules, actor.fighter
        self._answers: dict[str, Any] = {}
        self._unused: dict[str, Any] = {}

    def ask_all(self) -> None:
        ask, prefix = self._ask, self._prefix
        if self._more:
            self._answers["yields"] = ask.flag(prefix + "yield", "duel-ask-yield") or None
            self._answers["truce"] = ask.flag(prefix + "truce", "duel-ask-truce") or None
        action = self._pick("action", "duel-ask-action", offers.rows("duel-action", ROUND_ACTIONS))
        has_check = (self._more or self._arena.fight.is_peaceful) and self._ask_check()
        if self._more or action in (None, "run", "bandage"):
            self.ask_target()
        if self._more or not (action or has_check):
            self._ask_instants()
            self.ask_manoeuvre("duel-ask-manoeuvre", required=not self._more)
            self._ask_extra_defences()
        else:
            self._ask_details("")

    def ask_target(self) -> None:
        arena, fighter, prompt = self._arena, self._fighter, self._actor.prompt

        def foes() -> Iterator[str]:
            return (
                one.id for one in arena.fighters.values() if _can_be_struck(arena, fighter, one)
            )

        if self._more or self._answers.get("action") == "bandage":
            self._pick("target", "duel-ask-target", offers.pieces(arena.fighters))
        elif not (prompt.chooses_colour and prompt.colour) and len([*islice(foes(), 2)]) > 1:
            self._pick("target", "duel-ask-target", offers.pieces(arena.fighters, foes))

    def ask_manoeuvre(
        self, prompt: str, role: Role | None = None, *, required: bool = False
    ) -> None:
        def trial(id_: str) -> Prepared | None:
            prepared = self._try_manoeuvre("", id_, {})
            if prepared is None and self._more and self._rules.manoeuvre(id_).kind == "shot":
                return self._try_manoeuvre("", id_, {"weapon": IMPROVISED})
            is_in_role = role is None or (prepared and [m.role for m in prepared.moves] == [role])
            return prepared if is_in_role else None

        self._pick("manoeuvre", prompt, self._manoeuvres(trial), trial, required=required)
        self._ask_details("")

    def judged(self, *, has_fallback: bool) -> Declaration:
        """The declaration that the answers make. An error in it ends the action."""
        declared = _declaration(self._answers)
        for fault in filter(None, self._faults(declared, has_fallback=has_fallback)):
            self._ask.require(fault.under(*self._prefix.split(".")[:-1]))
        return declared

    def _faults(self, declared: Declaration, *, has_fallback: bool) -> Iterator[Fault | None]:
        yield from unknown_ids(self._arena, declared)
        yield self._colour_fault(declared)
        yield self._actor.fault_of(declared, has_fallback=has_fallback)
        if declared.manoeuvre is None and self._unused.keys() & {"dice", "zone"}:
            yield warning(Msg("duel-fault-no-manoeuvre"), "manoeuvre")
        elif self._unused:
            what = joined(describe_deed(Deed.model_construct(**self._unused), {}))
            yield warning(Msg("duel-fault-unused", what=what))

    def _ask_check(self) -> bool:
        is_given = self._pick("check.skill", "duel-ask-skill", Offer(USUAL_FIGURE, skill_name))
        if not self._more:
            return bool(is_given)
        figures = Offer(get_args(Figure), figure_name)
        is_given = self._pick("check.attribute", "duel-ask-attribute", figures) or is_given
        if is_given or self._ask.typed(self._prefix + "check") is not None:
            self._pick("check.against", "duel-ask-rival", offers.pieces(self._arena.fighters))
            self._number("check.need", "duel-ask-need", (1, MOST_NEED), default=1)
        return bool(is_given)

    def _ask_instants(self) -> None:
        rows, chosen = self._rules.manoeuvres, list[str]()

        def cost(id_: str) -> int | None:
            """None if it goes with no manoeuvre, or if he would steal an initiative that he has."""
            declared = _declaration({**self._answers, f"instants.{len(chosen)}": id_})
            needs_no_manoeuvre = rows[id_].acts_alone and not rows[id_].has("steal")
            for main in (PASS,) if needs_no_manoeuvre else self._main_manoeuvres():
                if prepared := self._actor.attempt(declared.model_copy(update={"manoeuvre": main})):
                    return dict(prepared.instants).get(id_, 0 if self._more else None)
            return None

        def price_of(id_: str) -> Text:
            return price(((id_, cost(id_) or 0),), None, 0, rows[id_].fatigue)

        ids = [id_ for id_, row in rows.items() if row.kind == "instant" and not row.has("extra")]
        while id_ := self._pick(
            f"instants.{len(chosen)}",
            "duel-ask-instants",
            offers.rows("duel-manoeuvre", ids, price_of),
            lambda id_: id_ not in chosen and cost(id_) is not None,
        ):
            chosen.append(id_)
        if any(rows[id_].has("draw") for id_ in chosen):
            spare = offers.rows("duel-item", dict.fromkeys(self._fighter.spare))
            self._pick("weapon", "duel-ask-weapon", spare, lambda _: True)

    def _ask_extra_defences(self) -> None:
        for at in count():
            deed, foes = f"extra.{at}.", self._foes_to_meet()

            def trial(id_: str, deed: str = deed, foes: list[str] = foes) -> Prepared | None:
                tried = (self._try_manoeuvre(deed, id_, {deed + "target": foe}) for foe in foes)
                is_defence = self._rules.manoeuvre(id_).kind in ("defence", "either")
                return next(filter(None, tried), None) if is_defence else None

            if not self._pick(deed + "manoeuvre", "duel-ask-extra", self._manoeuvres(trial), trial):
                if self._ask.typed(f"{self._prefix}extra.{at}") is None:
                    return
                self._answers[deed + "manoeuvre"] = PASS
            targets = offers.pieces(self._arena.fighters, foes)
            self._pick(deed + "target", "duel-ask-target", targets, required=not self._more)
            self._ask_details(deed)

    def _foes_to_meet(self) -> list[str]:
        if self._more:
            return [foe.id for foe in self._arena.enemies(self._fighter)]
        prepared = self._try({})
        met = [move.foe.id for move in prepared.moves if move.foe] if prepared else []
        return [id_ for id_ in self._actor.context.threats if id_ not in met]

    def _ask_details(self, deed: str) -> None:
        """What the manoeuvre or the action uses. Any other typed key is noted as unused."""
        row, fighter = self._rules.manoeuvre(self._answers.get(deed + "manoeuvre")), self._fighter
        action = None if deed else self._answers.get("action")
        takes_weapon = action == "ready" or row.has("draw") or (self._more and row.kind == "shot")
        if takes_weapon and "weapon" not in self._answers:
            at_hand = (fighter.weapon, IMPROVISED) if self._more else ()
            items = dict.fromkeys((*fighter.spare, *fighter.dropped, *at_hand))
            self._pick("weapon", "duel-ask-weapon", offers.rows("duel-item", items))
        if action == "run" or row.has("step"):
            here, metres = round(fighter.position), self._arena.stride(fighter, runs=bool(action))
            self._number(deed + "to", "duel-ask-to", (here - metres, here + metres))
        self._ask_aim(deed, row)
        if row.rolls:
            self._ask_dice(deed + "dice")
        for key in (key for key in Deed.model_fields if deed + key not in self._answers):
            if (value := self._ask.typed(self._prefix + deed + key, whole=True)) is not None:
                self._answers[deed + key] = self._unused[key] = value

    def _ask_aim(self, deed: str, row: Manoeuvre) -> None:
        zone = location = None
        # A plain shot goes where it is aimed only on a critical.
        if row.has("hit") or row.called or row.zones or (self._more and row.kind == "shot"):
            zone = self._pick(deed + "zone", "duel-ask-zone", _ZONES)
        if row.has("gap_hit"):
            location = self._pick(deed + "location", "duel-ask-location", _LOCATIONS)
        can_wound = row.has("hit", "gap_hit", "throw") or row.kind == "shot"
        if zone in LIMB_ZONES or location in PAIRED or (self._more and can_wound):
            self._pick(deed + "side", "duel-ask-side", _FLANKS)
        if row.has("hold", "wrench") or "held_limb" in row.needs:
            self._pick(deed + "part", "duel-ask-part", _PARTS)

    def _ask_dice(self, key: str) -> None:
        if self._more:
            amounts: list[int | str] = [*range(1, self._fighter.pool + 1), *SHARES]
            self._pick(key, "duel-ask-dice", Offer(amounts, dice_name))
        elif prepared := self._try({key: 1}):
            self._number(key, "duel-ask-dice", (1, prepared.moves[-1].most_dice))

    def _pick(
        self,
        key: str,
        prompt: str,
        offer: Offer[Any],
        is_legal: Callable[[Any], object] | None = None,
        *,
        required: bool = False,
    ) -> Any:
        """Offer the values that are legal so far. A typed one is judged later, with the rest."""
        is_legal = is_legal or (lambda value: self._try({key: value}))
        legal = replace(offer, values=filter(is_legal, offer.listed()))
        pick = partial(self._ask.pick, self._prefix + key, prompt, legal, _judged_later)
        self._answers[key] = pick(required=True) if required else pick()
        return self._answers[key]

    def _number(
        self, key: str, prompt: str, bounds: tuple[int, int], default: int | None = None
    ) -> None:
        path = self._prefix + key
        self._answers[key] = self._ask.number(path, prompt, bounds, _judged_later, default=default)

    def _main_manoeuvres(self) -> list[str]:
        rows = self._rules.manoeuvres
        return [*(id_ for id_, row in rows.items() if row.kind != "instant"), PASS]

    def _manoeuvres(self, trial: Callable[[str], Prepared | None]) -> Offer[str]:
        def price_of(id_: str) -> Text | None:
            if (prepared := trial(id_)) is None or id_ == PASS:
                return None
            move = prepared.moves[-1]
            tn = move.tn and self._arena.tn(prepared.fighter, move.tn)
            paid = (*(cost for cost in prepared.instants if cost[0] in move.instants), *move.costs)
            return price(paid, tn, move.most_dice, move.row.fatigue)

        return offers.rows("duel-manoeuvre", self._main_manoeuvres, price_of)

    def _try_manoeuvre(self, deed: str, id_: str, answers: Draft) -> Prepared | None:
        zone = next(iter(self._rules.manoeuvre(id_).zones), None)
        return self._try({deed + "manoeuvre": id_, deed + "zone": zone, **answers})

    def _try(self, answers: Draft) -> Prepared | None:
        """With more answers. Until `to` is asked, a step or a run needs no target."""
        declared = _declaration({"to": 0, **self._answers, **answers})
        return None if self._colour_fault(declared) else self._actor.attempt(declared)

    def _colour_fault(self, declared: Declaration) -> Fault | None:
        return None if self._prefix else self._actor.colour_fault(declared)


def _declaration(answers: Draft) -> Declaration:
    keys = assemble(answers)
    if "extra" in keys:
        keys["extra"] = [Deed.model_construct(**deed) for deed in keys["extra"]]
    if "check" in keys:
        keys["check"] = CheckOrder.model_construct(**keys["check"])
    return NO_DECLARATION.model_copy(update=keys)


def _can_be_struck(arena: Arena, fighter: Fighter, foe: Fighter) -> bool:
    is_fallen = foe.is_defenceless and arena.rules.strike_the_fallen
    is_in_play = foe.is_active or (is_fallen and arena.can_reach(fighter, foe))
    return is_in_play and foe.side != fighter.side


def _judged_later(value: object) -> None:
    return None
