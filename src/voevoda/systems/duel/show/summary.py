"""Where the fight stands, and what the coming exchange has shown so far."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line, Table, called
from voevoda.core.system import Names
from voevoda.kit.abilities.state import bonuses_of
from voevoda.kit.pieces import names_in
from voevoda.systems.duel.show import words
from voevoda.systems.duel.state import Bout, Fighter
from voevoda.systems.duel.view import FighterView, View

_FIGHTER_COLUMNS = ("fighter", "side", "position", "arms", "state", "wounds")
_WATCHED = ("position", "arms", "state", "wounds")
_MARKS = ("prone", "cover", "unaware", "burning")
_SHEET_COLUMNS = ("fighter", "pool", "pain", "bleed", "health", "fatigue", "drama")


def summarise(view: View) -> Iterator[Table | Line]:
    names = names_in(view.fighters)
    rows = tuple(_public_row(view, seen) for seen in view.fighters.values())
    yield Table(Msg("duel-fighters"), _columns(_FIGHTER_COLUMNS), rows, _columns(_WATCHED))
    if known := [seen for seen in view.fighters.values() if not seen.hides("pool")]:
        more = ("experience",) if any(seen.experience for seen in known) else ()
        rows = tuple((*_sheet_row(seen), *(getattr(seen, key) for key in more)) for seen in known)
        yield Table(Msg("duel-figures"), _columns((*_SHEET_COLUMNS, *more)), rows)
    if view.outcome is not None:
        return
    if len(view.sides) > 1:
        yield Line(Msg("duel-next", round=view.round, exchange=view.exchange), style="strong")
    for key, colours in (("duel-renounced", view.renounced), ("duel-colours", view.colours)):
        if colours:
            yield Line(Msg(key, colours=words.colours_text(colours.items(), names)))
    for bout in view.paired_bouts():
        yield Line(bout_text(bout, names))
    for move in view.declared:
        yield Line(Msg("duel-declared", move=words.declared_text(move, names)), style="strong")


def _columns(keys: tuple[str, ...]) -> tuple[Text, ...]:
    return tuple(Msg(f"duel-column-{key}") for key in keys)


def arms(seen: Fighter) -> Text:
    held = [words.item_name(seen.weapon)]
    if seen.shield:
        shield = words.item_name(seen.shield)
        held.append(Msg(f"duel-shield-{seen.shield_position}", item=shield))
    return joined(held)


def condition(seen: Fighter) -> Text:
    if seen.status != "active":
        return Msg(f"duel-status-{seen.status}")
    marks: list[Text] = [Msg(f"duel-mark-{key}") for key in _MARKS if getattr(seen, key)]
    marks += [Msg(f"duel-mark-bound-{item}") for item in dict.fromkeys(seen.bound)]
    if not seen.loaded:
        marks.append(Msg("duel-mark-unloaded"))
    if seen.aim:
        marks.append(Msg("duel-mark-aim", dice=seen.aim))
    if seen.riposte:
        marks.append(Msg("duel-mark-riposte", dice=max(seen.riposte.values())))
    if seen.action:
        marks.append(Term("duel-action", seen.action.name))
    return joined(marks) if marks else Msg("duel-status-active")


def _public_row(view: View, seen: Fighter) -> tuple[Text, ...]:
    harms: list[Text] = [
        joined((words.place_name(w.location, w.side), w.level), " ") for w in seen.wounds
    ]
    if seen.brain_damage:
        injury = seen.brain_injury
        harms.append(words.injury_name(injury) if injury else Msg("duel-mark-brain"))
    side, wounds = view.sides[seen.side], joined(harms) if harms else "—"
    return seen.name, side, seen.position, arms(seen), condition(seen), wounds


def _sheet_row(seen: FighterView) -> tuple[Text, ...]:
    shares = tuple(("pool", rule, by) for rule, by in bonuses_of(seen, "pool"))
    fatigue: Text = seen.fatigue
    if seen.fatigue_level:
        fatigue = joined((fatigue, " (−", seen.fatigue_level, ")"), "")
    return (
        seen.name,
        words.with_shares(joined((seen.pool, seen.pool_max), "/"), shares),
        seen.pain,
        seen.bleed,
        joined((seen.health, seen.full_health), "/"),
        fatigue,
        seen.drama,
    )


def bout_text(bout: Bout, names: Names) -> Text:
    one, other = (names[id_] for id_ in bout.fighters)
    state = (
        Msg("duel-grappling")
        if bout.grappling
        else Msg("duel-range", reach=words.reach_name(bout.range))
    )
    lead = Msg(f"duel-both-{bout.tied}") if bout.tied else Msg("duel-colours-again")
    if bout.initiative:
        lead = Msg("duel-has-initiative", fighter=names[bout.initiative])
    holds = (
        Msg("duel-holding", fighter=names[hold.by], part=Term("duel-part", hold.part))
        for hold in bout.holds
    )
    return joined((Msg("duel-bout", one=one, other=other, state=state), lead, *holds), " ")


def losses(start: View, events: Sequence[Event], view: View) -> Iterator[Loss]:
    for id_, seen in view.fighters.items():
        levels = [wound.level for wound in seen.wounds]
        figures: dict[Figure, float] = {
            "wounds": len(levels),
            "worst_wound": max(levels, default=0),
        }
        yield Loss(view.sides[seen.side], called(id_, seen.name), seen.status, figures)
