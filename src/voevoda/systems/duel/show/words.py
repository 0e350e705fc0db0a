"""Phrases that posts, summaries, hints and pictures share."""

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.system import Names
from voevoda.systems.duel.declaring.move import Costs
from voevoda.systems.duel.declaring.stages import Shown
from voevoda.systems.duel.state import Wound
from voevoda.systems.duel.tables.body import LIMB_ZONES, PAIRED

_SURCHARGES = ("reach", "terrain", "distance", "cover", "eyes")


def manoeuvre_name(id_: str) -> Text:
    return Term("duel-manoeuvre", id_)


def item_name(id_: str) -> Text:
    return Term("duel-item", id_)


def injury_name(id_: str) -> Text:
    return Term("duel-injury", id_)


def reach_name(grade: float) -> Text:
    return Msg(f"duel-reach-{int(grade)}")


def spot(place: Text, flank: str | None) -> Text:
    return Msg(f"duel-on-the-{flank}", place=place) if flank else place


def wound_name(wound: Wound) -> Text:
    place = spot(Term("duel-location", wound.location), wound.side)
    return Msg("duel-wound", place=place, type=Term("duel-type", wound.type), level=wound.level)


def costs_text(costs: Costs) -> Text:
    labelled = (
        joined(
            (Term("duel-cost", what) if what in _SURCHARGES else manoeuvre_name(what), dice), " "
        )
        for what, dice in costs
    )
    return Msg("duel-costs", terms=joined(labelled, " + "))


def price(costs: Costs, tn: int | None, most_dice: int, fatigue: int) -> Text:
    paid = tuple(cost for cost in costs if cost[1])
    parts = [costs_text(paid) if paid else Msg("duel-no-cost")]
    if tn:
        parts.append(Msg("duel-price-roll", tn=tn, dice=most_dice))
    return joined((*parts, Msg("duel-price-fatigue", fatigue=fatigue)), "; ")


def aim_of(move: Shown) -> Text | None:
    if move.part:
        return Term("duel-part", move.part)
    if move.location:
        flank = move.side if move.location in PAIRED else None
        return spot(Term("duel-location", move.location), flank)
    if move.zone:
        return spot(Term("duel-zone", move.zone), move.side if move.zone in LIMB_ZONES else None)
    return None


def move_text(move: Shown) -> Text:
    """`steal + swing (head), 5 dice`"""
    text: Text = joined(map(manoeuvre_name, (*move.instants, move.manoeuvre)), " + ")
    if aim := aim_of(move):
        text = joined((text, " (", aim, ")"), "")
    return joined((text, Msg("duel-dice", count=move.dice))) if move.dice else text


def declared_text(move: Shown, names: Names, *, defends: bool = False) -> Text:
    if move.target is None or defends:
        return Msg("duel-does", fighter=names[move.fighter], move=move_text(move))
    return Msg(
        "duel-does-to", fighter=names[move.fighter], foe=names[move.target], move=move_text(move)
    )
