"""What the shared words of `do` do."""

from dataclasses import replace
from itertools import count as numbers
from typing import Any

from voevoda.core.limits import MAX_UNITS
from voevoda.kit.abilities.language.rule import CARRIED, RULING, Modifier
from voevoda.kit.abilities.play import events, measures, stays
from voevoda.kit.abilities.play.scope import Act, Holding
from voevoda.kit.abilities.play.targets import locate
from voevoda.kit.abilities.state import BATTLE, Change, Number, Zone
from voevoda.kit.abilities.world import World

MAX_ZONES = 500
_LONGEST_STEM = 50  # of a newcomer's id, which leaves room for its number

# Figures, powers and statuses


def as_change(act: Act, *, is_whole: bool) -> Change:
    modifier: Modifier = act.value
    is_whole = is_whole and modifier.how != "times"
    amount = measures.amount(act.scope, modifier.amount, act.target, is_whole=is_whole)
    return Change(act.scope.rule.key, modifier.how, act.effect.word.argument, amount)


def has_figure(act: Act) -> bool:
    name = act.effect.word.argument
    return act.effect.is_momentary or act.scope.figure(act.target, name) is not None


def modify(act: Act) -> None:
    engine, name = act.scope.engine, act.effect.word.argument
    figure, bearer = engine.vocabulary.figures[name], engine.bearer(act.target, name)
    assert bearer is not None
    change = as_change(act, is_whole=figure.is_whole)
    is_for_good = act.rounds is None and act.scope.gathered is None and change.kind == "add"
    if figure.kind == "stock":
        base = act.world.figure(bearer, name) or 0
        by = sum(by for _, by in measures.shares(base, [change], is_whole=figure.is_whole))
        gain(act.scope.holding, act.world, bearer, name, by)
    elif act.scope.rule.is_built_in and is_for_good and figure.is_stored:
        act.world.add(bearer, name, change.amount)  # the rulebook counts it into the figure
    else:
        engine.holdings.lay(act.scope, bearer, change, act.rounds)


def gain(holding: Holding, world: World, id_: str, name: str, by: Number) -> None:
    old = world.figure(id_, name) or 0
    world.gain(id_, name, by)
    new = world.figure(id_, name) or 0
    if new != old and world.rules.vocabulary.figures[name].is_told:
        seen_by, rule = world.figures_audience(id_), events.named(holding.rule)
        world.events.append(
            events.StockChanged(seen_by=seen_by, target=id_, figure=name, old=old, new=new, **rule)
        )


def give_powers(act: Act) -> None:
    word, engine = act.effect.word.argument, act.scope.engine
    for power in powers_in(word, act.value):
        if (bearer := engine.power_bearer(act.target, power)) is not None:
            change = Change(act.scope.rule.key, "power", power)
            engine.holdings.lay(act.scope, bearer, change, act.rounds)


def powers_in(word: str, value: tuple[str, ...] | None) -> list[str]:
    """`flies`, or `cannot:move`, as `has_power` is asked."""
    return [word] if value is None else [f"{word}:{name}" for name in value]


def can_take_status(act: Act) -> bool:
    return not act.scope.engine.holdings.is_immune(act.target, act.value)


def give_status(act: Act) -> None:
    change = Change(act.scope.rule.key, "status", act.value)
    act.scope.engine.holdings.lay(act.scope, act.target, change, act.rounds)


def _left_laid(act: Act) -> tuple[Change, ...]:
    """The target's changes, less those that are named."""
    laid = act.world.rule_state(act.target).laid
    names = {
        change: change.name if change.kind == "status" else change.rule.rpartition(":")[2]
        for change in laid
    }
    return tuple(c for c in laid if c.kind == "rest" or names[c] not in act.value)


def has_any(act: Act) -> bool:
    has_trait = any(trait in act.value for trait in act.world.traits_of(act.target))
    return has_trait or _left_laid(act) != act.world.rule_state(act.target).laid


def remove(act: Act) -> None:
    laid, left = act.world.rule_state(act.target).laid, _left_laid(act)
    act.scope.engine.holdings.set_laid(act.target, left)
    act.world.drop_traits(act.target, act.value)
    stays.end(act.world, act.target, (change for change in laid if change not in left))


def count(act: Act) -> None:
    counters = dict(act.world.rule_state(act.target).counters)
    for name, modifier in act.value:
        change = as_change(replace(act, effect=replace(act.effect, value=modifier)), is_whole=True)
        base = counters.get(name, 0)
        counters[name] = int(
            base + sum(by for _, by in measures.shares(base, [change], is_whole=True))
        )
    kept = tuple(sorted(pair for pair in counters.items() if pair[1]))
    act.world.keep(act.target, counters=kept)


def use(act: Act) -> None:
    act.scope.engine.invoke(act.scope, act.value, act.target)


# Harm and its end


def _source(act: Act) -> str | None:
    holder = act.scope.holding.holder
    return holder if holder not in (BATTLE, act.target) else None


def damage(act: Act) -> None:
    amount = int(measures.amount(act.scope, act.value, act.target))
    _harm(act, act.target, amount, act.option("kind"), _source(act))


def _harm(act: Act, target: str, amount: int, kind: str | None, source: str | None) -> None:
    engine, world = act.scope.engine, act.world
    tags = [*filter(None, [kind]), *(act.scope.tags if act.scope.moment == CARRIED else ())]
    taken, terms = engine.harm(source, target, amount, tags, is_a_blow=False)
    if terms:
        seen_by, rule = world.audience(target), events.named(act.scope.rule)
        world.events.append(
            events.HarmChanged(
                seen_by=seen_by, target=target, damage_kind=kind, amount=amount, terms=terms, **rule
            )
        )
    if taken > 0 and kind:
        world.damage_of_kind(target, taken, source, kind)
    elif taken > 0:
        world.damage(target, taken, source)


def is_hurt(act: Act) -> bool:
    return act.world.is_hurt(act.target)


def heal(act: Act) -> None:
    if (amount := int(measures.amount(act.scope, act.value, act.target))) > 0:
        act.world.heal(act.target, amount)


def die(act: Act) -> None:
    act.world.kill(act.target, _source(act))


def flee(act: Act) -> None:
    act.world.rout(act.target)


def leave(act: Act) -> None:
    act.world.remove(act.target)


def take_out(act: Act) -> None:
    if act.world.is_present(act.value) and act.world.kind_of(act.value) != "side":
        act.world.remove(act.value)


# Newcomers and turncoats


def summon(act: Act) -> None:
    wanted = act.option("count")
    how_many = 1 if wanted is None else int(measures.amount(act.scope, wanted, act.target))
    stem = act.scope.rule.key.rpartition(":")[2].replace(".", "")[:_LONGEST_STEM]
    for _ in range(min(how_many, MAX_UNITS)):
        if not _bring(act, stem, act.value, is_numbered=True):
            return


def bring_in(act: Act) -> None:
    sheet = act.option("unit")
    _bring(act, act.value[:_LONGEST_STEM], sheet, is_numbered=act.scope.engine.is_taken(act.value))


def _bring(act: Act, stem: str, sheet: Any, *, is_numbered: bool) -> bool:
    engine, world, rule = act.scope.engine, act.world, act.scope.rule
    side = act.option("side") or act.scope.side or world.side_of(act.target)
    name = sheet.get("name") if isinstance(sheet, dict) else None
    label = sheet if rule.key == RULING and isinstance(sheet, str) else rule.label
    id_, name = stem, str(name or (label if is_numbered else stem))
    if is_numbered:
        number = next(n for n in numbers(1) if not engine.is_taken(f"{stem}_{n}"))
        id_, name = f"{stem}_{number}", f"{name} {number}"
    if side is None or not world.summon(side, id_, name, sheet, _place(act)):
        seen_by = (side,) if side else ()
        world.events.append(events.RuleFailed(seen_by=seen_by, why="no_room", **events.named(rule)))
        return False
    seen_by_, at = world.audience(id_), world.place(id_)
    world.events.append(
        events.Arrived(seen_by=seen_by_, unit=id_, side=side, at=at, **events.named(rule))
    )
    stays.of_newcomer(act, id_)
    engine.note("arrives", id_)
    return True


def _new_side(act: Act) -> str | None:
    side: str | None = act.value or act.scope.side
    return side


def can_change_side(act: Act) -> bool:
    return _new_side(act) not in (None, act.world.side_of(act.target))


def change_side(act: Act) -> None:
    old_side, rule = act.world.side_of(act.target), events.named(act.scope.rule)
    if stays.hand_over(act.world, act.target, _new_side(act) or "", **rule):
        stays.of_turncoat(act, old_side)


# The map


def _place(act: Act) -> Any:
    if (where := act.option("at")) is not None:
        return locate(act.scope, where)
    scope = act.scope
    is_aimed = scope.place is not None and act.target == scope.me
    return scope.place if is_aimed else scope.engine.place_of(act.target)


def teleport(act: Act) -> None:
    if (place := locate(act.scope, act.value)) is not None:
        act.world.teleport(act.target, place)


def push(act: Act) -> None:
    scope, world, direction = act.scope, act.world, act.option("direction", "away")
    if direction == "random":
        headings, name = world.headings(), scope.roll_name(act.target)
        face = world.dice.total(name, 1, len(headings))
        seen_by, dice = scope.engine.audience(scope, act.target), f"1d{len(headings)}"
        world.events.append(
            events.RuleRolled.of(scope.rule, seen_by, (name,), act.target, dice, face)
        )
        heading = headings[face - 1]
    else:
        source = scope.engine.place_of(scope.me) if scope.place is None else scope.place
        source = locate(scope, act.option("from")) if act.option("from") else source
        if source is None or world.place(act.target) is None:
            return
        heading = world.heading(act.target, source, towards=direction == "towards")
    trample = act.option("trample")
    for victim in world.push(act.target, heading, act.value, tramples=trample is not None):
        _harm(act, victim, int(measures.amount(scope, trample, victim)), None, act.target)


def set_terrain(act: Act) -> None:
    if (place := _place(act)) is not None:
        act.world.set_terrain(act.value, place, act.option("radius", 0))


def lay_zone(act: Act) -> None:
    engine, zones = act.scope.engine, act.world.rule_state(BATTLE).zones
    if (place := _place(act)) is None:
        return
    rounds, is_fresh = engine.duration(act.rounds)
    side = act.option("side", act.scope.side)
    zone = Zone(act.value, place, act.option("radius", 0), side, rounds, is_fresh)
    # One on the same ground is renewed. Zones are known by their numbers, so none is dropped here.
    same = (at for at, old in enumerate(zones) if replace(old, **_age(zone)) == zone)
    if (at := next(same, len(zones))) < MAX_ZONES:
        act.world.keep(BATTLE, zones=(*zones[:at], zone, *zones[at + 1 :]))


def _age(zone: Zone) -> dict[str, Any]:
    return {key: getattr(zone, key) for key in ("rounds", "is_fresh", "used", "is_shown")}


# The GM's part


def say(act: Act) -> None:
    seen_by, rule = (
        act.world.audience(act.target) if act.target else None,
        events.named(act.scope.rule),
    )
    act.world.events.append(events.Said(seen_by=seen_by, text=act.value, **rule))


def declare_result(act: Act) -> None:
    _enter(act, {"result": act.value})


def enter(act: Act) -> None:
    _enter(act, act.value)


def _enter(act: Act, entry: Any) -> None:
    act.world.events.append(
        events.EntryDue(seen_by=(), entry=entry, **events.named(act.scope.rule))
    )
