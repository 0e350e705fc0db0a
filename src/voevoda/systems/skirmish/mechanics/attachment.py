"""A hero with a unit: whom he may join, and what he lends it."""

from collections import Counter
from collections.abc import Mapping
from math import floor

from voevoda.core.faults import Fault, Refusal, illegal, unknown
from voevoda.core.messages import Msg
from voevoda.systems.skirmish.mechanics.board import Board
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables.heroes import Attachment
from voevoda.systems.skirmish.tables.troops import Stat


def joining_fault(rules: Rules) -> Fault | None:
    return None if rules.join_in_battle else illegal(Msg("skirmish-fault-no-joining"))


def attachment_fault(
    rules: Rules, units: Mapping[str, Unit], hero_id: str, host_id: str
) -> Fault | None:
    hero, host = units[hero_id], units.get(host_id)
    if host is None or host.side != hero.side:
        own = {id_: u.name for id_, u in units.items() if u.side == hero.side and not u.is_hero}
        return unknown("fault-unknown-id", host_id, own)
    if host.is_hero or host.status != "active" or _attachment(rules, hero, host) is None:
        return illegal(Msg("skirmish-fault-attachment", hero=hero_id, name=host_id))
    if sum(unit.attached_to == host_id for unit in units.values()) >= rules.heroes_per_unit:
        return illegal(Msg("skirmish-fault-two-heroes", name=host_id))
    return None


def can_join(board: Board, hero: str, host: str) -> bool:
    return (
        attachment_fault(board.rules, board.units, hero, host) is None
        and not board.units[host].is_fleeing
    )


def attach(rules: Rules, units: dict[str, Unit], hero_id: str, host_id: str) -> None:
    """For a hero who comes to the battle with his unit."""
    if fault := attachment_fault(rules, units, hero_id, host_id):
        raise Refusal(fault.under("attached_to"))
    hero, host = units[hero_id], units[host_id]
    hero.attached_to, hero.at, hero.facing = host_id, host.at, host.facing
    hero.invisible, hero.science = False, 0
    for stat, by in lend(rules, hero, host).items():
        host.modify(stat, by)


def lend(rules: Rules, hero: Unit, host: Unit) -> dict[Stat, int]:
    """Begin his bonus. Returns the changes to the unit's figures, for the caller to make."""
    terms, level = _attachment(rules, hero, host), hero.level or 1
    assert terms is not None
    lends = Counter(terms.flat)
    lends.update({stat: floor(rate * level) for stat, rate in terms.per_level.items()})
    if hero.hero_class == "ranger" and terms.kind == "missile" and rules.ranger_bonus != "none":
        lends[rules.ranger_bonus] += level
    hero.lends, hero.lends_edge = dict(lends), terms.edge
    host.edges += (terms.edge,) if terms.edge else ()
    return hero.lends


def take_back(hero: Unit, host: Unit) -> dict[Stat, int]:
    """End his bonus. Returns the changes to the unit's figures, for the caller to make."""
    changes = {stat: -by for stat, by in hero.lends.items()}
    if hero.lends_edge in host.edges:
        index = host.edges.index(hero.lends_edge)
        host.edges = host.edges[:index] + host.edges[index + 1 :]
    hero.lends, hero.lends_edge = {}, None
    return changes


def _attachment(rules: Rules, hero: Unit, host: Unit) -> Attachment | None:
    """None if he is banned. A unit that both casts and shoots is of both kinds."""
    kinds = [kind for kind in ("magic", "missile") if getattr(host, kind) is not None] or ["melee"]
    fitting = (
        terms
        for terms in rules.classes[hero.hero_class or ""].attached
        if terms.kind in (None, *kinds)
        and terms.trait in (None, *host.traits)
        and terms.unless not in host.traits
    )
    first = next(fitting, None)
    return None if first is None or first.banned else first
