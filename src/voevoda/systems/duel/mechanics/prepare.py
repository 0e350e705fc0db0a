"""Whether a declaration is legal, and what it costs: for checks, forms, plans, bots and turns."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace

from voevoda.kit.abilities.state import bonuses_of
from voevoda.systems.duel.declarations import Declaration, Deed
from voevoda.systems.duel.mechanics import gear
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.mechanics.bans import bans_of, require_entitled, require_unbanned
from voevoda.systems.duel.mechanics.move import (
    Barred,
    Costs,
    DeclarationContext,
    Move,
    Prepared,
    Role,
    Why,
    with_rules,
)
from voevoda.systems.duel.mechanics.needs import other_grip, require
from voevoda.systems.duel.mechanics.positions import distance
from voevoda.systems.duel.mechanics.round_actions import judge_action, judge_check
from voevoda.systems.duel.state import Bout, Fighter
from voevoda.systems.duel.tables.manoeuvres import PASS, Manoeuvre

_FREE_IN_A_GRAPPLE = 3  # the longest reach that pays nothing there


def prepare(
    arena: Arena, fighter: Fighter, declared: Declaration, context: DeclarationContext
) -> Prepared:
    """Raises `Barred` if the declaration can't be made."""
    _judge_shape(arena, fighter, declared)
    rows = arena.rules.manoeuvres
    main, instants = declared.manoeuvre or PASS, list(dict.fromkeys(declared.instants))
    if main != PASS and rows[main].kind == "instant":
        main, instants = PASS, list(dict.fromkeys([*instants, main]))
    if wrong := [id_ for id_ in instants if rows[id_].kind != "instant"]:
        raise Barred("not-instant", "instants", name=wrong[0])
    stealing = [id_ for id_ in instants if "steal" in rows[id_].effects]
    instants = [id_ for id_ in instants if not rows[id_].has("steal", "extra")]

    fighter = copy(fighter) if instants else fighter
    move = _aim(arena, fighter, main, declared, context, steals=bool(stealing))
    for id_ in instants:
        require(arena, rows[id_], move, "instants")
        _require_allowed(arena, replace(move, id=id_, row=rows[id_], role="solo"), "instants")
        for effect in rows[id_].effects:
            if change := _INSTANT_CHANGES.get(effect):
                change(arena, fighter, declared)
    paid = [(id_, _own_cost(arena, fighter, id_, rows[id_].cost)) for id_ in instants]
    if move.role == "attack" and not may_attack(fighter, move.bout):
        assert move.foe is not None
        cost = rows[stealing[0]].cost + arena.perception(move.foe)
        paid.append((stealing[0], _own_cost(arena, fighter, stealing[0], cost)))
    elif stealing and move.role != "attack":
        raise Barred("steal-alone", "instants")
    move.instants = tuple(id_ for id_, _ in paid)

    moves = [] if main == PASS else [_finish(arena, move)]
    for index, deed in enumerate(declared.extra):
        moves.append(_extra_defence(arena, fighter, deed, index, context, moves))
        quick = next((id_ for id_, row in rows.items() if "extra" in row.effects), PASS)
        moves[-1].instants = (quick,)
        paid.append((quick, _own_cost(arena, fighter, quick, arena.rules.manoeuvre(quick).cost)))
    terrain = arena.fight.terrain
    prepared = Prepared(fighter, tuple(moves), tuple((id_, cost + terrain) for id_, cost in paid))
    _share_dice(arena, prepared, context)
    return prepared


def attempt(
    arena: Arena, fighter: Fighter, declared: Declaration, context: DeclarationContext
) -> Prepared | None:
    try:
        return prepare(arena, fighter, declared, context)
    except Barred:
        return None


def may_attack(fighter: Fighter, bout: Bout | None) -> bool:
    """Without stealing the initiative."""
    if bout is None or bout.grappling or bout.initiative == fighter.id:
        return True
    return bout.initiative is None and bout.tied != "blue"


def _judge_shape(arena: Arena, fighter: Fighter, declared: Declaration) -> None:
    manoeuvres = declared.manoeuvre not in (None, PASS) or declared.instants or declared.extra
    if sum(map(bool, (manoeuvres, declared.action, declared.check))) > 1:
        raise Barred("one-thing", "action" if declared.action else "check")
    if declared.action:
        judge_action(arena, fighter, declared)
    if declared.check:
        judge_check(arena, fighter, declared.check)


def _aim(
    arena: Arena,
    fighter: Fighter,
    id_: str,
    deed: Deed,
    context: DeclarationContext,
    *,
    steals: bool,
) -> Move:
    """The move with its role and its foe, before any instant has changed his hands."""
    row = arena.rules.manoeuvre(id_)
    role: Role = "solo"
    if row.kind in ("attack", "defence", "shot"):
        role = row.kind
    target = deed.target or context.target or arena.default_target(fighter)
    if row.kind == "either":
        free = steals or may_attack(fighter, arena.bout(fighter.id, target))
        role = "attack" if free and context.colour != "blue" else "defence"
    if role == "defence":
        target = deed.target or next(iter(context.threats), target)
    foe = arena.fighters.get(target or "")
    move = Move(fighter=fighter, id=id_, row=row, role=role, deed=deed, foe=foe)
    move.bout = arena.bout(fighter.id, target)
    if role != "solo" or "aim" in row.effects or ("step" in row.effects and deed.to is None):
        _judge_foe(arena, move, context, steals=steals)
    return move


def _judge_foe(arena: Arena, move: Move, context: DeclarationContext, *, steals: bool) -> None:
    fighter, foe, bout = move.fighter, move.foe, move.bout
    if foe is None:
        raise Barred("no-target", "target")
    if foe.side == fighter.side and "step" not in move.row.effects:
        raise Barred("own-side", "target", name=foe.id)
    if not foe.is_active and not (foe.is_defenceless and _suits_the_fallen(arena, move)):
        raise Barred("target-out", "target", name=foe.id)
    if move.role != "attack":
        return
    if context.colour == "blue":
        raise Barred("blue", "manoeuvre")
    if not arena.can_reach(fighter, foe):
        raise Barred("too-far", "target", far=distance(fighter, foe), near=arena.metres(fighter))
    if bout and bout.tied == "blue":
        raise Barred("stand-off", "manoeuvre")
    if not may_attack(fighter, bout) and not steals:
        raise Barred("no-initiative", "manoeuvre")


def _suits_the_fallen(arena: Arena, move: Move) -> bool:
    if move.role == "attack":
        return arena.rules.strike_the_fallen and (
            move.row.has("hit", "gap_hit") or bool(move.row.do)
        )
    return move.role != "defence"


def _finish(arena: Arena, move: Move) -> Move:
    fighter, row = move.fighter, move.row
    gear.equip(arena, move)
    require(arena, row, move, "manoeuvre")
    _require_allowed(arena, move, "manoeuvre")
    if row.zones and move.zone not in row.zones:
        raise Barred("zone", "zone", zones=", ".join(row.zones))
    for shaping in (row, *(arena.rules.manoeuvres[id_] for id_ in move.instants)):
        _shape(move, shaping)
    if row.uses == "body":
        move.blow = replace(
            move.blow, damage=move.blow.damage + arena.bonus(fighter, "unarmed_damage")
        )
    own = row.cost + (max(0, move.reach - row.free_reach) if row.free_reach else 0)
    move.reach = arena.reach(fighter, max(1, move.reach))
    costs: Costs = (
        (move.id, _own_cost(arena, fighter, move.id, own)),
        ("reach", _reach_cost(arena, move)),
        *move.costs,
        ("terrain", arena.fight.terrain),
    )
    move.costs = tuple(cost for cost in costs if cost[1])
    if fighter.rule_state:
        move.costs = with_rules(move.costs, bonuses_of(fighter, "manoeuvre_cost"))
    move.free_dice = _free_dice(arena, move)
    return move


def _require_allowed(arena: Arena, move: Move, key: str) -> None:
    fighter, row = move.fighter, move.row
    if row.limit is not None or row.only_with:
        require_entitled(arena, fighter, move.id, row, key)
    if fighter.rule_state or fighter.traits:
        require_unbanned(arena, fighter, bans_of(move), key)


def _shape(move: Move, row: Manoeuvre) -> None:
    blow = move.blow
    move.reach += row.reach_shift
    move.tn = move.tn and move.tn + row.tn_shift
    if row.damage is not None or row.bonus or row.type or row.table or row.ap:
        move.blow = replace(
            blow,
            damage=(blow.damage if row.damage is None else row.damage) + row.bonus,
            type=row.type or blow.type,
            table=row.table or blow.table,
            ap=max(blow.ap, row.ap),
        )


def _own_cost(arena: Arena, fighter: Fighter, id_: str, cost: int) -> int:
    return max(0, cost + arena.bonus(fighter, f"cost_{id_}") - (id_ in fighter.superior))


def _reach_cost(arena: Arena, move: Move) -> int:
    parries = move.role == "defence" and move.row.uses == "guard"
    if move.foe is None or move.row.uses == "grapple" or not (move.role == "attack" or parries):
        return 0
    if move.foe.is_defenceless:
        return 0
    if move.bout is None:
        opening = arena.opening_range(arena.fighters[move.fighter.id], move.foe)
        return abs(move.reach - opening)
    if move.bout.grappling:
        return 0 if move.reach <= _FREE_IN_A_GRAPPLE else 2 * (move.reach - 1)
    return abs(move.reach - move.bout.range)


def _free_dice(arena: Arena, move: Move) -> int:
    fighter, target = move.fighter, move.foe.id if move.foe else ""
    free = max(0, arena.bonus(fighter, f"dice_{move.id}"))
    if move.role == "attack":
        return free + fighter.riposte.get(target, 0)
    aimed = move.role == "shot" and fighter.aim_at == target
    return free + (fighter.aim if aimed and not gear.is_improvised(arena, move) else 0)


def _extra_defence(
    arena: Arena,
    fighter: Fighter,
    deed: Deed,
    index: int,
    context: DeclarationContext,
    made: Sequence[Move],
) -> Move:
    met = [move.foe.id for move in made if move.foe and move.role == "defence"]
    unmet = {id_: dice for id_, dice in context.threats.items() if id_ not in met}
    try:
        if deed.target is None and not unmet:
            raise Barred("no-target", "target")
        defending = replace(context, colour="blue", threats=unmet)
        move = _aim(arena, fighter, deed.manoeuvre or PASS, deed, defending, steals=False)
        if move.role != "defence":
            raise Barred("not-defence", "manoeuvre")
        if move.foe and move.foe.id in met:
            raise Barred("defended-twice", "target")
        return _finish(arena, move)
    except Barred as barred:
        why = "not-defence" if barred.why == "blue" else barred.why
        raise Barred(why, "extra", index, *barred.path, **barred.details) from None


def _share_dice(arena: Arena, prepared: Prepared, context: DeclarationContext) -> None:
    """Moves that name their dice are served first; the others split the rest."""
    fighter = prepared.fighter
    rolling = [move for move in prepared.moves if move.tn is not None]
    named = sum(m.deed.dice if isinstance(m.deed.dice, int) else 1 for m in rolling)
    wanted = len(rolling) if context.trims else named
    pool = fighter.pool - prepared.melee_dice
    if prepared.cost + wanted > pool:
        why: Why = "shot-pool" if prepared.melee_dice else "pool"
        raise Barred(why, "dice", dice=wanted, cost=prepared.cost, pool=pool)
    left = pool - prepared.cost
    if len(rolling) > 1:
        rolling.sort(
            key=lambda move: (not isinstance(move.deed.dice, int), move.deed.dice != "match")
        )
    for served, move in enumerate(rolling):
        waiting, asked = len(rolling) - served, move.deed.dice
        limit = _dice_limit(arena, move)
        if limit is not None and limit < (
            1 if context.trims or not isinstance(asked, int) else asked
        ):
            raise Barred("flee-dice", "dice", most=limit)
        move.most_dice = left - waiting + 1 if limit is None else min(left - waiting + 1, limit)
        if not isinstance(asked, int):
            against = context.threats.get(move.foe.id, 0) if move.foe else 0
            shares = {"half": pool // 2, "match": against or pool // 2}
            asked = shares.get(asked or "", left // waiting)
        move.dice = max(1, min(asked, move.most_dice))
        left -= move.dice


def _dice_limit(arena: Arena, move: Move) -> int | None:
    if "escape" in move.row.effects:
        return max(0, arena.figures(move.fighter)["mobility"] - arena.fight.terrain)
    return None


def _draw(arena: Arena, fighter: Fighter, declared: Declaration) -> None:
    weapon = declared.weapon or next(iter(fighter.spare), "")
    if weapon not in fighter.spare:
        raise Barred("need-spare", "weapon")
    fighter.spare = gear.without(fighter.spare, weapon)
    gear.drop_weapon(fighter)
    gear.take_in_hand(arena, fighter, weapon)


def _change_grip(arena: Arena, fighter: Fighter, declared: Declaration) -> None:
    gear.take_in_hand(arena, fighter, other_grip(arena, fighter) or fighter.weapon)


def _stand(arena: Arena, fighter: Fighter, declared: Declaration) -> None:
    bout = arena.on_the_ground(fighter)
    if bout and bout.held_by(bout.foe_of(fighter.id)):
        raise Barred("need-unheld", "instants")
    fighter.prone, fighter.fallen_dice = False, 0


_INSTANT_CHANGES: Mapping[str, Callable[[Arena, Fighter, Declaration], None]] = {
    "draw": _draw,
    "change_grip": _change_grip,
    "stand": _stand,
}
