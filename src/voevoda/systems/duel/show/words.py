"""Phrases that posts, summaries, forms and pictures share."""

from collections.abc import Iterable

from voevoda.core.messages import Msg, Term, Text, joined, signed
from voevoda.core.system import Names
from voevoda.core.told import ToldAs
from voevoda.kit.character_sheet import figure_name, skill_name
from voevoda.systems.duel.declarations import Colour
from voevoda.systems.duel.mechanics.move import Costs, Shares, ShownMove
from voevoda.systems.duel.state import Wound
from voevoda.systems.duel.tables.body import LIMB_ZONES, PAIRED, Flank, Location

SUCCESSES = ToldAs(lambda count, _: Msg("sheet-successes", count=count))
_SURCHARGES = ("reach", "terrain", "distance", "cover", "eyes")


def manoeuvre_name(id_: str) -> Text:
    return Term("duel-manoeuvre", id_)


def item_name(id_: str) -> Text:
    return Term("duel-item", id_)


def injury_name(id_: str) -> Text:
    return Term("duel-injury", id_)


def reach_name(grade: float) -> Text:
    return Term("duel-reach", str(int(grade)))


def dice_name(dice: int | str) -> Text:
    return Msg("duel-dice", count=dice) if isinstance(dice, int) else Term("duel-share", dice)


def check_name(figure: str | None, skill: str | None) -> Text:
    parts = (figure and figure_name(figure), skill and skill_name(skill))
    return joined(filter(None, parts), " + ")


def place_name(location: Location, flank: Flank | None) -> Text:
    return _on_flank(Term("duel-location", location), flank)


def _on_flank(place: Text, flank: Flank | None) -> Text:
    return Msg(f"duel-on-the-{flank}", place=place) if flank else place


def wound_name(wound: Wound) -> Text:
    place = place_name(wound.location, wound.side)
    return Msg("duel-wound", place=place, type=Term("duel-type", wound.type), level=wound.level)


def colours_text(colours: Iterable[tuple[str, Colour]], names: Names) -> Text:
    return joined(joined((names[id_], Term("duel-colour", c)), " — ") for id_, c in colours)


def costs_text(costs: Costs) -> Text:
    labelled = (
        joined(
            (Term("duel-cost", what) if what in _SURCHARGES else manoeuvre_name(what), dice), " "
        )
        for what, dice in costs
    )
    return Msg("duel-costs", terms=joined(labelled, " + "))


def shares_text(shares: Shares) -> Text | None:
    """`Frenzy: attack +2, attack TN −1; Stone skin: Toughness ?`"""
    by_rule: dict[str, list[Text]] = {}
    for figure, rule, by in shares:
        change = joined((Term("duel-stat", figure), "?" if by is None else signed(by)), " ")
        by_rule.setdefault(rule, []).append(change)
    told = [
        Msg("duel-rule-share", rule=Term("duel-trait", rule), changes=joined(changes))
        for rule, changes in by_rule.items()
    ]
    return joined(told, "; ") if told else None


def with_shares(text: Text, shares: Shares) -> Text:
    return joined((text, " (", told, ")"), "") if (told := shares_text(shares)) else text


def price(costs: Costs, tn: int | None, most_dice: int, fatigue: int) -> Text:
    paid = tuple(cost for cost in costs if cost[1])
    parts = [costs_text(paid) if paid else Msg("duel-no-cost")]
    if tn:
        parts.append(Msg("duel-price-roll", tn=tn, dice=most_dice))
    return joined((*parts, Msg("duel-price-fatigue", fatigue=fatigue)), "; ")


def _aim_name(move: ShownMove) -> Text | None:
    if move.part:
        return Term("duel-part", move.part)
    if move.location:
        return place_name(move.location, move.side if move.location in PAIRED else None)
    if move.zone:
        flank = move.side if move.zone in LIMB_ZONES else None
        return _on_flank(Term("duel-zone", move.zone), flank)
    return None


def move_text(move: ShownMove) -> Text:
    """`steal + swing (head), 5 dice`"""
    text: Text = joined(map(manoeuvre_name, (*move.instants, move.manoeuvre)), " + ")
    if aim := _aim_name(move):
        text = joined((text, " (", aim, ")"), "")
    return joined((text, dice_name(move.dice))) if move.dice else text


def declared_text(move: ShownMove, names: Names, *, defends: bool = False) -> Text:
    if move.target is None or defends:
        return Msg("duel-does", fighter=names[move.fighter], move=move_text(move))
    return Msg(
        "duel-does-to", fighter=names[move.fighter], foe=names[move.target], move=move_text(move)
    )
