"""What a fighter may declare now, and at what cost, one field at a time."""

from collections.abc import Generator, Iterable
from dataclasses import replace
from typing import Any, TypeAlias, get_args

from voevoda.core.choices import Choice, Draft, Option
from voevoda.core.messages import Msg, Term, Text
from voevoda.kit.character_sheet import USUAL_FIGURE, skill_name
from voevoda.systems.duel.checks import can_attack
from voevoda.systems.duel.declaring.move import Move, Prepared
from voevoda.systems.duel.declaring.prepare import attempt
from voevoda.systems.duel.orders import COLOURS, ActionName, CheckOrder, Declaration, Deed
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.show.words import item_name, manoeuvre_name, price
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.body import LIMB_ZONES, PAIRED, Flank, Location, Part, Zone
from voevoda.systems.duel.tables.manoeuvres import PASS
from voevoda.systems.duel.view import View, arena_of

# Yields each question, is sent its answer, and returns a result.
Asking: TypeAlias = Generator[Choice, Any, Any]

_BLANK = Declaration.model_construct()
_MOST_INSTANTS = 2


def next_choice(rules: Rules, view: View, actor: str, draft: Draft) -> Choice | None:
    if actor not in view.prompts:
        return None
    questions = _Form(rules, view, actor).questions()
    try:
        choice = next(questions)
        while choice.key in draft:
            choice = questions.send(draft[choice.key])
    except StopIteration:
        return None
    return choice


def _choice(key: str, options: Iterable[Option], *, optional: bool = False) -> Choice:
    field = next(word for word in reversed(key.lstrip("_").split(".")) if not word.isdigit())
    asked = "extra" if key.startswith("extra") and field == "manoeuvre" else field
    asked = "otherwise" if key == "otherwise.manoeuvre" else asked
    kind: Any = "unit" if field == "target" else "option"
    return Choice(key, Msg(f"duel-ask-{asked}"), kind, tuple(options), optional=optional)


def _terms(prefix: str, values: Iterable[str]) -> list[Option]:
    return [Option(value, Term(prefix, value)) for value in values]


class _Form:
    def __init__(self, rules: Rules, view: View, actor: str) -> None:
        self.rules, self.view, self.arena = rules, view, arena_of(rules, view)
        self.fighter, self.prompt = self.arena.fighters[actor], view.prompts[actor]
        self.footing = self.prompt.footing()

    def questions(self) -> Asking:
        prompt = self.prompt
        if prompt.owes == "renounce":
            colours = _terms("duel-colour", COLOURS)
            if (yield _choice("renounce", colours, optional=True)):
                return
        target = yield from self._target()
        is_blind = self.rules.declare == "blind"
        if prompt.chooses_colour and not prompt.colour:
            must = self.fighter.id in self.view.renounced
            colour = yield _choice("initiative", self._colours(target), optional=not must)
            if colour and not is_blind:
                return
            self.footing = prompt.footing(colour)
        declared = yield from self._declaration(_BLANK.model_copy(update={"target": target}))
        bout = self.arena.bout(self.fighter.id, target or prompt.target)
        if self.footing.colour == "grey" and (is_blind or (bout and bout.tied == "grey")):
            yield from self._otherwise(declared, target)
        yield from self._free_choices()

    def _try(self, declared: Declaration, **changes: Any) -> Prepared | None:
        return attempt(self.arena, self.fighter, declared.model_copy(update=changes), self.footing)

    def _targets(self) -> list[Fighter]:
        """The enemies who stand, and the fallen ones within his reach."""
        arena, fighter = self.arena, self.fighter
        fallen = [
            foe
            for foe in arena.fighters.values()
            if foe.is_defenceless and foe.side != fighter.side and arena.can_reach(fighter, foe)
        ]
        return arena.enemies(fighter) + (fallen if self.rules.strike_the_fallen else [])

    def _target(self) -> Asking:
        enemies = self._targets()
        if len(enemies) < 2 or (self.prompt.chooses_colour and self.prompt.colour):
            return None
        return (yield _choice("target", (Option(f.id, f.name) for f in enemies), optional=True))

    def _colours(self, target: str | None) -> list[Option]:
        footing = replace(self.prompt.footing("red"), target=target)
        barred = {self.view.renounced.get(self.fighter.id)}
        if not can_attack(self.arena, self.fighter, footing):
            barred.add("red")
        colours = (colour for colour in COLOURS if colour not in barred)
        return [Option(c, Term("duel-colour", c), Msg(f"duel-colour-means-{c}")) for c in colours]

    def _must_attack(self, declared: Declaration) -> bool:
        footing = replace(self.footing, target=declared.target or self.footing.target)
        return footing.colour == "red" and can_attack(self.arena, self.fighter, footing)

    def _declaration(self, declared: Declaration) -> Asking:
        must_attack = self._must_attack(declared)
        may_check = self.rules.checks_in_melee or not self.arena.bouts(self.fighter.id)
        if may_check and not must_attack:
            actions = [a for a in get_args(ActionName) if self._try(declared, action=a, to=0)]
            kinds = ["manoeuvre", *(["action"] if actions else []), "check"]
            kind = yield _choice("_kind", _terms("duel-kind", kinds), optional=True)
            if kind == "action":
                return (yield from self._action(declared, actions))
            if kind == "check":
                skills = (s for s in USUAL_FIGURE if self._try(declared, check=CheckOrder(skill=s)))
                yield _choice("check.skill", (Option(s, skill_name(s)) for s in skills))
                return declared
        declared = yield from self._instants(declared, must_attack)
        options = self._manoeuvres(declared, must_attack)
        name = yield _choice("manoeuvre", options)
        declared = yield from self._particulars(declared.model_copy(update={"manoeuvre": name}), "")
        return (yield from self._extra_defences(declared))

    def _manoeuvres(self, declared: Declaration, attacks_only: bool) -> list[Option]:
        options = []
        for id_, row in self.rules.manoeuvres.items():
            aim = {"zone": row.zones[0]} if row.zones else {}
            prepared = row.kind != "instant" and self._try(declared, manoeuvre=id_, **aim)
            if prepared and (prepared.attack or not attacks_only):
                options.append(Option(id_, manoeuvre_name(id_), self._price(prepared)))
        if not attacks_only and self._try(declared, manoeuvre=PASS):
            options.append(Option(PASS, manoeuvre_name(PASS)))
        return options

    def _price(self, prepared: Prepared, move: Move | None = None) -> Text:
        move = move or prepared.moves[0]
        tn = move.tn and self.arena.tn(prepared.fighter, move.tn)
        paid = (*(cost for cost in prepared.instants if cost[0] in move.instants), *move.costs)
        return price(paid, tn, move.most_dice, move.row.fatigue)

    def _instants(self, declared: Declaration, must_attack: bool) -> Asking:
        for at in range(_MOST_INSTANTS):
            options = [
                Option(id_, manoeuvre_name(id_), price(((id_, cost),), None, 0, row.fatigue))
                for id_, row in self.rules.manoeuvres.items()
                if row.kind == "instant" and id_ not in declared.instants
                if (cost := self._instant_cost(declared, id_, must_attack)) is not None
            ]
            if not options or not (
                id_ := (yield _choice(f"instants.{at}", options, optional=True))
            ):
                break
            declared = declared.model_copy(update={"instants": (*declared.instants, id_)})
            if "draw" in self.rules.manoeuvres[id_].effects:
                drawn = (declared.model_copy(update={"weapon": w}) for w in self.fighter.spare)
                spare = {d.weapon or "": None for d in drawn if self._manoeuvres(d, must_attack)}
                weapon = yield _choice("weapon", (Option(w, item_name(w)) for w in spare))
                declared = declared.model_copy(update={"weapon": weapon})
        return declared

    def _instant_cost(self, declared: Declaration, instant: str, must_attack: bool) -> int | None:
        """Its cost, if it can go with some manoeuvre."""
        row = self.rules.manoeuvres[instant]
        if "extra" in row.effects or ("steal" in row.effects and not self.prompt.threats):
            return None
        alone = self._try(_BLANK, instants=(instant,))
        if alone is None and row.effects and "steal" not in row.effects:
            return None
        for id_ in (*(() if must_attack else (PASS,)), *self.rules.manoeuvres):
            if id_ != PASS and self.rules.manoeuvres[id_].kind not in ("attack", "either"):
                continue
            prepared = self._try(declared, manoeuvre=id_, instants=(*declared.instants, instant))
            if prepared and (prepared.attack or not must_attack):
                return dict(prepared.instants).get(instant)
        return None

    def _particulars(self, declared: Declaration, prefix: str) -> Asking:
        """The zone, the part and the dice."""
        row = self.rules.manoeuvres.get(declared.manoeuvre or "")
        if row is None:
            return declared

        def pick(key: str, values: Iterable[str], *, optional: bool = False) -> Asking:
            nonlocal declared
            legal = [value for value in values if self._try(declared, **{key: value})]
            options = _terms(f"duel-{key}", legal)
            value = yield _choice(prefix + key, options, optional=optional)
            declared = declared.model_copy(update={key: value})
            return value

        if "hit" in row.effects or row.called or row.zones:
            if (yield from pick("zone", get_args(Zone))) in LIMB_ZONES:
                yield from pick("side", get_args(Flank), optional=True)
        elif "gap_hit" in row.effects:
            if (yield from pick("location", get_args(Location))) in PAIRED:
                yield from pick("side", get_args(Flank), optional=True)
        elif {"hold", "wrench"} & set(row.effects):
            yield from pick("part", get_args(Part))
        elif "step" in row.effects:
            yield self._destination(prefix, self.arena.figures(self.fighter)["mobility"] // 2)
        prepared = self._try(declared)
        if prepared and prepared.moves and prepared.moves[0].tn:
            bounds = (1, prepared.moves[0].most_dice)
            dice = yield Choice(f"{prefix}dice", Msg("duel-ask-dice"), "number", bounds=bounds)
            declared = declared.model_copy(update={"dice": dice})
        return declared

    def _destination(self, prefix: str, metres: int) -> Choice:
        at = round(self.fighter.position)
        has_foe = bool(self.arena.enemies(self.fighter))
        bounds = (at - metres, at + metres)
        return Choice(f"{prefix}to", Msg("duel-ask-to"), "number", bounds=bounds, optional=has_foe)

    def _action(self, declared: Declaration, actions: list[str]) -> Asking:
        if declared.target:
            actions = [action for action in actions if action != "bandage"]
        action = yield _choice("action", _terms("duel-action", actions))
        declared = declared.model_copy(update={"action": action})
        fighter = self.fighter
        if action == "run":
            yield self._destination("", 2 * self.arena.figures(fighter)["mobility"])
        elif action == "ready":
            items = dict.fromkeys((*fighter.spare, *fighter.dropped))
            if options := [Option(i, item_name(i)) for i in items if self._try(declared, weapon=i)]:
                yield _choice("weapon", options, optional=True)
        elif action == "bandage" and len(self._targets()) < 2:
            near = [f for f in self.arena.fighters.values() if self._try(declared, target=f.id)]
            yield _choice("target", (Option(f.id, f.name) for f in near), optional=True)
        return declared

    def _extra_defences(self, declared: Declaration) -> Asking:
        prepared = self._try(declared)
        met = [move.foe.id for move in prepared.moves if move.foe] if prepared else []
        for attacker in (id_ for id_ in self.prompt.threats if id_ not in met):
            key, priced = f"extra.{len(declared.extra)}", {}
            for id_ in self.rules.manoeuvres:
                deed = Deed.model_construct(manoeuvre=id_, target=attacker)
                if fuller := self._try(declared, extra=(*declared.extra, deed)):
                    priced[id_] = fuller
            options = [
                Option(id_, manoeuvre_name(id_), self._price(fuller, fuller.moves[-1]))
                for id_, fuller in priced.items()
            ]
            if not options or not (
                id_ := (yield _choice(f"{key}.manoeuvre", options, optional=True))
            ):
                break
            yield _choice(f"{key}.target", [Option(attacker, self.arena.fighters[attacker].name)])
            bounds = (1, priced[id_].moves[-1].most_dice)
            dice = yield Choice(f"{key}.dice", Msg("duel-ask-dice"), "number", bounds=bounds)
            deed = Deed.model_construct(manoeuvre=id_, target=attacker, dice=dice)
            declared = declared.model_copy(update={"extra": (*declared.extra, deed)})
        return declared

    def _otherwise(self, main: Declaration, target: str | None) -> Asking:
        """Grey may not know his role as he declares."""
        prepared = self._try(main)
        attacks = bool(prepared and prepared.attack)
        blank = _BLANK.model_copy(update={"target": target})
        kinds = ("defence",) if attacks else ("attack",)
        rows = self.rules.manoeuvres
        every = self._manoeuvres(blank, attacks_only=False)
        options = [o for o in every if o.value in rows and rows[o.value].kind in kinds]
        if options and (name := (yield _choice("otherwise.manoeuvre", options, optional=True))):
            yield from self._particulars(blank.model_copy(update={"manoeuvre": name}), "otherwise.")

    def _free_choices(self) -> Asking:
        fighter, costs = self.fighter, self.rules.drama_costs
        if fighter.shield:
            key = "shield_next" if self.prompt.threats else "shield_position"
            yield _choice(key, _terms("duel-held", ("high", "low")), optional=True)
        prices = {"boost_on_fail": costs["boost"]} | {
            spend: cost for spend, cost in costs.items() if spend != "soften_lethal"
        }
        spends = [
            Option(spend, Term("duel-spend", spend), Msg("duel-drama-price", cost=cost))
            for spend, cost in prices.items()
            if cost <= fighter.drama
        ]
        for at in range(len(spends)):
            if not (spend := (yield _choice(f"drama.{at}", spends, optional=True))):
                break
            spends = [option for option in spends if option.value != spend]
