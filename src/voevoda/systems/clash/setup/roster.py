"""Units and leaders, from what the GM typed."""

from voevoda.core.faults import Refusal, illegal
from voevoda.core.messages import Msg
from voevoda.kit.army.command import TypedLeader
from voevoda.kit.army.figures import HIGHEST_RATING
from voevoda.kit.army.rating import rating_of, wage_of
from voevoda.kit.army.rules import Scale
from voevoda.kit.army.unit import TypedUnit, profile_of
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.state import Leader, Unit


def raise_unit(rules: Rules, scale: Scale, side: str, id_: str, typed: TypedUnit) -> Unit:
    profile = profile_of(typed, rules, scale)
    br = rating_of(rules, profile) if typed.line or typed.type else profile.br
    if br is None or br > HIGHEST_RATING:
        raise Refusal(illegal(Msg("clash-fault-no-rating"), "br"))
    return Unit(
        side=side,
        name=profile.name or id_,
        class_=profile.class_,
        br=br,
        morale=profile.morale,
        men=profile.men,
        wage=wage_of(rules, profile, scale, rules.wage_per_br),
        fearless=profile.fearless,
        undead=profile.undead,
        dead_share=profile.dead_share,
        record=profile,
    )


def raise_leader(side: str, id_: str, sheet: TypedLeader) -> Leader:
    name, grit = sheet.name or id_, sheet.figure("grit")
    return Leader(side=side, name=name, unit=sheet.unit, grit=grit, sheet=sheet)
