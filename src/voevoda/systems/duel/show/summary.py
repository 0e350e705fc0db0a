"""Where the fight stands, and what the coming exchange has shown so far."""

from collections.abc import Iterator, Mapping
from typing import Any

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line, Table
from voevoda.core.system import Names
from voevoda.systems.duel.show import words
from voevoda.systems.duel.state import Bout
from voevoda.systems.duel.view import View, fight_of

Seen = Mapping[str, Any]

_FIGHTER_COLUMNS = ("fighter", "side", "position", "arms", "state", "wounds")
_MARKS = ("prone", "cover", "unaware", "burning")
_SHEET_COLUMNS = ("fighter", "pool", "pain", "bleed", "health", "fatigue", "drama")


def summarise(view: View) -> Iterator[Table | Line]:
    names = {id_: seen["name"] for id_, seen in view.fighters.items()}
    rows = tuple(_outward_row(view, seen) for seen in view.fighters.values())
    yield Table(Msg("duel-fighters"), _columns(_FIGHTER_COLUMNS), rows)
    if known := [seen for seen in view.fighters.values() if "pool" in seen]:
        more = ("experience",) if any(seen["experience"] for seen in known) else ()
        rows = tuple((*_sheet_row(seen), *(seen[key] for key in more)) for seen in known)
        yield Table(Msg("duel-figures"), _columns((*_SHEET_COLUMNS, *more)), rows)
    if fight_of(view).outcome is not None:
        return
    if len(view.sides) > 1:
        yield Line(Msg("duel-next", round=view.round, exchange=view.exchange), style="strong")
    fresh = [set(bout.fighters) for bout in view.pairings]
    for key, colours in (("duel-renounced", view.renounced), ("duel-colours", view.colours)):
        if colours:
            named = (joined((names[i], Term("duel-colour", c)), " — ") for i, c in colours.items())
            yield Line(Msg(key, colours=joined(named)))
    for bout in (*(b for b in view.bouts if set(b.fighters) not in fresh), *view.pairings):
        yield Line(bout_text(bout, names))
    for move in view.declared:
        yield Line(Msg("duel-declared", move=words.declared_text(move, names)), style="strong")


def _columns(keys: tuple[str, ...]) -> tuple[Text, ...]:
    return tuple(Msg(f"duel-column-{key}") for key in keys)


def arms(seen: Seen) -> Text:
    held = [words.item_name(seen["weapon"])]
    if seen["shield"]:
        shield = words.item_name(seen["shield"])
        held.append(Msg(f"duel-shield-{seen['shield_position']}", item=shield))
    return joined(held)


def condition(seen: Seen) -> Text:
    if seen["status"] != "active":
        return Msg(f"duel-status-{seen['status']}")
    marks: list[Text] = [Msg(f"duel-mark-{key}") for key in _MARKS if seen[key]]
    marks += [Msg(f"duel-mark-bound-{item}") for item in dict.fromkeys(seen["bound"])]
    if not seen["loaded"]:
        marks.append(Msg("duel-mark-unloaded"))
    if seen["aim"]:
        marks.append(Msg("duel-mark-aim", dice=seen["aim"]))
    if seen["riposte"]:
        marks.append(Msg("duel-mark-riposte", dice=max(seen["riposte"].values())))
    if seen["action"]:
        marks.append(Term("duel-action", seen["action"].name))
    return joined(marks) if marks else Msg("duel-status-active")


def _outward_row(view: View, seen: Seen) -> tuple[Text, ...]:
    wounds = [
        joined((words.spot(Term("duel-location", wound.location), wound.side), wound.level), " ")
        for wound in seen["wounds"]
    ]
    harms: list[Text] = [*wounds]
    if seen["brain_damage"]:
        injury = seen.get("brain_injury")
        harms.append(words.injury_name(injury) if injury else Msg("duel-mark-brain"))
    side = view.sides[seen["side"]]
    return (
        seen["name"],
        side,
        seen["position"],
        arms(seen),
        condition(seen),
        joined(harms) if harms else "—",
    )


def _sheet_row(seen: Seen) -> tuple[Text, ...]:
    fatigue: Text = seen["fatigue"]
    if seen["fatigue_level"]:
        fatigue = joined((fatigue, " (−", seen["fatigue_level"], ")"), "")
    return (
        seen["name"],
        joined((seen["pool"], seen["pool_max"]), "/"),
        seen["pain"],
        seen["bleed"],
        joined((seen["health"], seen["full_health"]), "/"),
        fatigue,
        seen["drama"],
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
