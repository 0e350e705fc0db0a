"""The legal fields of an order, one after another."""

from collections.abc import Iterable, Iterator

from voevoda.core.choices import YES, Choice, Draft, Option, first_unanswered
from voevoda.core.messages import Msg, Term
from voevoda.kit.character_sheet import skill_name
from voevoda.kit.geometry.grids import Cell, Compass, cell_label, facing_label
from voevoda.kit.pieces import options_of
from voevoda.systems.field.mechanics import routes
from voevoda.systems.field.mechanics.board import Board
from voevoda.systems.field.mechanics.chain import Chain
from voevoda.systems.field.mechanics.legality import can_form, keeps_pace
from voevoda.systems.field.orders import ANY
from voevoda.systems.field.tables import PACES, Pace

_ANY = Option(ANY, Msg("field-any"))


def next_choice(board: Board, side: str, actor: str, draft: Draft) -> Choice | None:
    choices: Iterable[Choice]
    if actor in board.units:
        choices = _UnitChoices(Chain(board, side), actor, draft).all()
    elif actor in board.leaders:
        choices = _deeds(board, actor, draft)
    else:
        choices = [Choice("withdraw", Msg("field-ask-withdraw"), "option", YES, optional=True)]
    return first_unanswered(choices, draft)


def _deeds(board: Board, id_: str, draft: Draft) -> Iterator[Choice]:
    leader = board.leaders[id_]
    friends = board.army(leader.side)
    skills = tuple(Option(skill, skill_name(skill)) for skill in board.rules.deeds)
    yield Choice("check", Msg("field-ask-check"), "option", skills, optional=True)
    if not draft.get("check"):
        del friends[leader.unit]
        yield Choice("join", Msg("field-ask-join"), "unit", options_of(friends), optional=True)
    elif board.rules.deeds[draft["check"]].has_target:
        yield Choice("target", Msg("field-ask-target"), "unit", options_of(friends), optional=True)
    yield Choice("post", Msg("field-ask-post"), "option", _posts(board, id_), optional=True)


def _posts(board: Board, id_: str) -> tuple[Option, ...]:
    """Taken ones too, as their holders may leave them in the same turn."""
    army = board.battle.sides[board.leaders[id_].side]
    holders = (army.general, *(division.commander for division in army.divisions.values()))
    posts = {"general": army.general != id_, "commander": army.divisions, "officer": id_ in holders}
    return tuple(Option(post, Msg(f"field-order-{post}")) for post, fits in posts.items() if fits)


class _UnitChoices:
    def __init__(self, chain: Chain, id_: str, draft: Draft) -> None:
        self.chain, self.board, self.id, self.draft = chain, chain.board, id_, draft
        self.unit = chain.board.units[id_]

    def all(self) -> Iterator[Choice]:
        paces = (
            Option(pace, Msg(f"field-pace-{pace}"), self._price(formation=not self._keeps(pace)))
            for pace in PACES
            if self._is_possible(pace)
        )
        yield Choice(
            "move",
            Msg("field-ask-move"),
            "option",
            (*paces, Option("wait", Msg("field-pace-wait"))),
        )
        if (pace := self.draft["move"]) == "wait":
            return
        price = self._price(formation=True)
        formations = tuple(
            Option(f, Term("field-formation", f), price) for f in self._changes(pace)
        )
        prompt = Msg("field-ask-formation")
        yield Choice("formation", prompt, "option", formations, optional=self._keeps(pace))
        yield from self._route(pace)
        yield from self._action(pace)
        if not self.draft.get("to") and not self.draft.get("formation"):
            yield Choice("repeat", Msg("field-ask-repeat"), "option", YES, optional=True)

    def _price(self, *, formation: bool) -> Msg:
        return Msg("field-points", count=self.chain.price(self.id, formation=formation)[0])

    def _affords(self, *, formation: bool) -> bool:
        chain, points = self.chain, dict(self.chain.points)
        points[chain.head] -= chain.division_cost * bool(chain.division_to_activate(self.id))
        points[chain.payer(self.id)] -= chain.price(self.id, formation=formation)[0]
        return min(points.values()) >= 0 and chain.takes_orders(self.id)

    def _keeps(self, pace: Pace) -> bool:
        return keeps_pace(self.board, self.unit.formation, pace)

    def _changes(self, pace: Pace) -> list[str]:
        """The formations that it can take before such a move."""
        board, unit = self.board, self.unit
        if pace == "charge" or not self._affords(formation=True):
            return []
        others = (name for name in board.rules.formations if name != unit.formation)
        return [
            name for name in others if can_form(board, unit, name) and keeps_pace(board, name, pace)
        ]

    def _is_possible(self, pace: Pace) -> bool:
        if not self._affords(formation=False) or not (self._keeps(pace) or self._changes(pace)):
            return False
        if pace in ("hold", "march"):
            return True
        return not self.board.is_pinned(self.unit) and (pace == "run" or bool(self._cells(pace)))

    def _cells(self, pace: Pace) -> list[Cell]:
        board, unit = self.board, self.unit
        if pace == "charge":
            return list(routes.charge_lane(board, unit)[board.rules.charge_minimum - 1 :])
        return sorted({way.end for way in routes.ways(board, unit, pace)} - {unit.cell})

    def _route(self, pace: Pace) -> Iterator[Choice]:
        board, unit, draft = self.board, self.unit, self.draft
        if pace != "hold":
            if "to" not in draft:
                cells = tuple(Option(list(at), cell_label(at)) for at in self._cells(pace))
                yield Choice("to", Msg("field-ask-to"), "cell", cells, optional=pace != "charge")
            if not draft.get("to"):
                goals = (*options_of(board.enemies(unit.side)), _ANY)
                yield Choice(
                    "towards", Msg("field-ask-towards"), "unit", goals, optional=pace != "run"
                )
        can_turn = pace == "march" or (pace == "hold" and board.rules.hold_turns)
        if not draft.get("towards") and "face" not in draft and (can_turn or pace == "run"):
            facings = board.grid.facings if can_turn else self._last_facings(tuple(draft["to"]))
            options = tuple(Option(facing, facing_label(facing)) for facing in facings)
            yield Choice("face", Msg("field-ask-face"), "option", options, optional=True)

    def _last_facings(self, end: tuple[int, ...]) -> list[Compass]:
        """How a run to that cell can end up facing."""
        board, unit = self.board, self.unit
        paths = [way.path for way in routes.ways(board, unit, "run") if way.path[-1:] == (end,)]
        return [
            face
            for face in board.grid.facings
            if min(routes.path_cost(board, unit, "run", p, face) for p in paths)
            <= unit.speed("run")
        ]

    def _action(self, pace: Pace) -> Iterator[Choice]:
        board, unit, draft = self.board, self.unit, self.draft
        if pace == "run":
            return
        targets = (*options_of(board.enemies(unit.side)), _ANY)
        if unit.melee:
            yield Choice("attack", Msg("field-ask-attack"), "unit", targets, optional=True)
        if draft.get("attack") or pace == "charge":
            return
        if unit.ammo and board.shoots_after(unit, pace):
            yield Choice("shoot", Msg("field-ask-shoot"), "unit", targets, optional=True)
        if not draft.get("shoot"):
            stances = tuple(Option(s, Msg(f"field-stance-{s}")) for s in ("defend", "ready"))
            yield Choice("stance", Msg("field-ask-stance"), "option", stances, optional=True)
