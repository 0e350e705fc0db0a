"""The armies and their losses, as tables."""

from collections.abc import Iterator, Sequence

from voevoda.core.events import Event
from voevoda.core.losses import Figure, Loss
from voevoda.core.messages import Msg, Term, Text, joined, signed
from voevoda.core.story import Line, Table, called
from voevoda.kit.army.figures import Attack
from voevoda.kit.army.labels import class_mark, mood_name, troops_name, weapon_name, write_line
from voevoda.kit.army.unit import Profile
from voevoda.kit.geometry.grids import cell_label, facing_label
from voevoda.kit.pieces import names_in, of_side
from voevoda.kit.records import recast
from voevoda.systems.field.abilities.vocabulary import ABILITIES
from voevoda.systems.field.events.leaders import noted_episode
from voevoda.systems.field.events.sums import labelled
from voevoda.systems.field.mechanics.chain import Chain, Reach, zone_terms
from voevoda.systems.field.mechanics.powers import keyed_abilities
from voevoda.systems.field.rules import Rules
from voevoda.systems.field.state import Arms
from voevoda.systems.field.tables import LINE
from voevoda.systems.field.view import UnitView, View, imagined_board

_KNOWN_COLUMNS = ("unit", "cell", "men", "hp", "cost", "notes")
_SEEN_COLUMNS = ("unit", "cell", "men", "troops", "notes")


def summarise(rules: Rules, view: View) -> Iterator[Table | Line]:
    board = imagined_board(rules, view)
    for side, army in view.sides.items():
        chain = Chain(board, side)
        units = of_side(view.units, side)
        known = {id_: unit for id_, unit in units.items() if unit.is_known}
        columns = tuple(
            Msg(f"field-column-{c}") for c in (_KNOWN_COLUMNS if known else _SEEN_COLUMNS)
        )
        if rows := tuple(_row(chain, id_, unit) for id_, unit in units.items() if unit.at):
            yield Table(army.name, columns, rows, (Msg("field-column-men"),))
            yield from (Line(_stat_line(unit)) for unit in known.values() if unit.at)
            yield from _posts(view, chain, is_known=bool(known))
        yield from _loss_lines(view, side)
    names = names_in(view.units, view.leaders)
    yield from (Line(noted_episode(episode, names)) for episode in view.episodes)


def losses(start: View, events: Sequence[Event], view: View) -> Iterator[Loss]:
    for id_, unit in view.units.items():
        men, left = unit.full_men, unit.men
        figures: dict[Figure, float] = {"men": men, "men_left": left, "men_lost": men - left}
        if unit.is_known:
            figures |= {"dead": unit.dead, "wounded": unit.wounded}
        yield Loss(view.sides[unit.side].name, called(id_, unit.name), unit.status, figures)


def _row(chain: Chain, id_: str, unit: UnitView) -> tuple[Text, ...]:
    where = joined((cell_label(unit.cell), facing_label(unit.facing)), " ")
    start, notes = (called(id_, unit.name), where, unit.men), list(_conditions(unit))
    if not unit.is_known:
        weapons = (
            Msg("field-weapon", weapon=weapon_name(w))
            for w in (unit.melee_weapon, unit.ranged_weapon)
            if w is not None
        )
        troops = (troops_name(unit.troops, unit.type, unit.class_), class_mark(unit.class_))
        return (*start, joined((*troops, *weapons)), joined(notes))
    reach = chain.reach(id_)
    if id_ in chain.independent:
        notes.append(Msg("field-note-independent"))
    elif reach is not Reach.INSIDE and chain.payer(id_) != chain.side:
        notes.append(Msg("field-note-outside" if reach is Reach.OUTSIDE else "field-note-beyond"))
    notes += [Msg("field-note-ammo", count=unit.ammo)] if unit.ranged else []
    notes += [Msg("field-note-officer")] * unit.officer
    built_in = (name for name in ABILITIES if name in (*keyed_abilities(unit), *unit.traits))
    notes += [Term("army-trait", name) for name in built_in]
    notes += [Msg(f"field-term-{signal}") for signal in unit.signals]
    cost = chain.price(id_)[0] if chain.takes_orders(id_) else "—"
    return (*start, f"{unit.hp}/{unit.max_hp}", cost, joined(notes))


def _conditions(unit: UnitView) -> Iterator[Text]:
    if unit.formation != LINE:
        yield Term("field-formation", unit.formation)
    if unit.stance:
        yield Msg(f"field-stance-{unit.stance}")
    if unit.unseen:
        yield Msg("field-note-unseen")
    if unit.disordered:
        yield Msg("field-term-disordered")
    if unit.mood != "steady":
        yield mood_name(unit.mood)


def _stat_line(unit: UnitView) -> Text:
    """The unit's line in the rulebook's notation, at full strength."""

    def attack(arms: Arms | None, *, shot: bool) -> Attack | None:
        if arms is None:
            return None
        reach = unit.reach if shot else None
        return Attack.model_construct(
            attacks=arms.attacks, weapon=arms.weapon, to_hit=arms.to_hit, range=reach
        )

    melee, ranged = attack(unit.melee, shot=False), attack(unit.ranged, shot=True)
    whole = {"men": unit.full_men, "hp": unit.max_hp, "move": unit.speeds}
    return write_line(
        recast(unit, Profile, **whole, melee=melee, ranged=ranged, br=None, wage=None)
    )


def _posts(view: View, chain: Chain, *, is_known: bool) -> Iterator[Line]:
    army = view.sides[chain.side]
    for id_, leader in view.leaders.items():
        if leader.side != chain.side or not leader.is_in:
            continue
        post = (
            "general" if id_ == army.general else "commander" if id_ in chain.leaders else "officer"
        )
        unit = view.units[leader.unit].name
        text = Msg(f"field-post-{post}", name=called(id_, leader.name), unit=unit)
        if leader.hides("control"):
            yield Line(text)
            continue
        figures = ("control", "grit") if post == "officer" else ("leadership", "control", "grit")
        told = {f: joined((Msg(f"field-stat-{f}"), getattr(leader, f)), " ") for f in figures}
        if chain.board.signals_of(leader):
            terms = labelled(zone_terms(chain.board, leader))
            parts = joined(joined((label, signed(by)), " ") for label, by in terms)
            told["control"] = joined((told["control"], " (", parts, ")"), "")
        yield Line(text, joined(told.values()))
    if chain.head == chain.side and is_known:
        yield Line(Msg("field-leaderless", points=chain.points[chain.head]))
    standing = chain.board.army(chain.side)
    for id_, division in army.divisions.items():
        if present := [unit for unit in division.units if unit in standing]:
            payer = view.leaders.get(chain.payer(present[0]))
            name, head = division.name or id_, payer.name if payer else "—"
            units = joined(view.units[unit].name for unit in present)
            yield Line(Msg("field-division", name=name, leader=head, units=units))


def _loss_lines(view: View, side: str) -> Iterator[Line]:
    army, units = view.sides[side], of_side(view.units, side).values()
    parts: list[Text] = [f"{army.name}."]
    for status in ("destroyed", "routed", "withdrawn"):
        if gone := [unit.name for unit in units if unit.status == status]:
            parts.append(Msg(f"field-list-{status}", names=joined(gone)))
    known = [unit for unit in units if unit.is_known]
    if dead_and_wounded := sum(unit.men_lost for unit in known):
        dead = sum(unit.dead for unit in known)
        parts.append(Msg("field-casualties", dead=dead, wounded=dead_and_wounded - dead))
    parts.append(Msg("field-break-point", lost=army.lost, limit=army.break_point))
    yield Line(joined(parts, " "))
