"""A game and all that can be done to it. Each method changes it whole or not at all."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from voevoda.core.dice.refereed import FacesWanted
from voevoda.core.faults import (
    Fault,
    Refusal,
    collect,
    faults_under,
    illegal,
    refuse_errors,
    warning,
)
from voevoda.core.messages import Msg
from voevoda.core.scenario import SuppliedFaces
from voevoda.core.schema import Name, listed, parse
from voevoda.core.turns import Orders
from voevoda.core.viewers import Viewer, side_viewer
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.normalise import respell, respell_entry
from voevoda.formats.files.text import system_refusal
from voevoda.referee import gm_actions, turn_seeds, turns, undo_stack
from voevoda.referee.bots import Bot, with_bots
from voevoda.referee.carry_over import recheck
from voevoda.referee.entries import ENTRY_TYPES
from voevoda.referee.events import DiceWanted
from voevoda.referee.game_log import Book, dump_events
from voevoda.referee.game_setup import load_scenario, open_position
from voevoda.referee.orders import (
    OrderStatus,
    keeping_answers,
    need_taking_orders,
    optional_orders,
    statuses,
)
from voevoda.referee.position import Position, dump_orders, load_orders
from voevoda.referee.records import Act, Desk, Heading, Undo
from voevoda.referee.replays import IsExposed
from voevoda.referee.submissions import Trial, try_orders
from voevoda.referee.turn_seeds import Seeds
from voevoda.storage.journal import Journal


class Game:
    """Methods refuse bad input with `Refusal`, and return the warnings."""

    def __init__(self, journal: Journal, seeds: Seeds | None = None) -> None:
        self.book = Book(journal)
        self._seeds = seeds or Seeds()
        self.is_exposed: IsExposed = lambda _: False

    @classmethod
    def start(
        cls,
        scenario_data: Any,
        seeds: Seeds | None = None,
        folder: Attachments = None,
        zone: str | None = None,
    ) -> tuple[Self, list[Fault]]:
        """A new game in memory; `save_as` gives it a file.

        Pictures and rosters are read from `folder`: a path, or the files' contents by name.
        `zone` is the GM's time zone, for a clock that names none.
        """
        opening = load_scenario(scenario_data, folder)
        system, scenario = opening.system, opening.scenario
        scenario = scenario if zone is None else system.with_zone(scenario, zone)
        game = cls(Journal.in_memory(), seeds)
        book = game.book
        with book.journal.transaction():
            heading = Heading(
                system.name, scenario.title, scenario.language, opening.data, opening.pictures
            )
            book.put("heading", 0, heading)
            book.put("lot", 0, replace(game._seeds.lot(0), words={}, supplied=scenario.dice))
            book.put("lot", 1, game._seeds.lot(1))
            dice = turn_seeds.dice_for(book, 0, (), {})
            with opening.source.blamed():
                position, start = open_position(system, scenario, dice)
            stored = book.put_position(0, position)
            act = Act("start", 0, None, stored, dump_events(start.events, dice), tuple(dice.rolls))
            book.put_desk(Desk(0, stored, book.put_act(act)), is_a_step=False)
        unused = (fault.under("dice") for fault in dice.unused())
        return game, [*opening.source.warnings, *start.warnings, *unused]

    @classmethod
    def open(cls, path: str | Path) -> Self:
        try:
            return cls(Journal.open(Path(path)))
        except OSError as error:
            raise system_refusal(str(path), error) from None

    def save_as(self, path: str | Path) -> None:
        """Write a new game file, never over an old one. Its later turns get fresh seeds."""
        with self.book.journal.transaction():
            turn = self.book.desk().turn + 1
            if not (lot := self.book.lot(turn)).proven and lot.words is None:
                self.book.put("lot", turn, Seeds().lot(turn))
        self._seeds = Seeds()
        try:
            self.book.journal.save_as(Path(path))
        except OSError as error:
            raise system_refusal(str(path), error) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.book.journal.close()

    @contextmanager
    def atomically(self) -> Iterator[None]:
        """Make several changes into one."""
        with self.book.journal.transaction():
            yield

    @contextmanager
    def reading(self) -> Iterator[Book]:
        with self.book.journal.transaction(write=False):
            yield self.book

    @property
    def heading(self) -> Heading:
        with self.reading() as book:
            return book.heading

    @property
    def identity(self) -> str:
        """What tells this game from any other, and stays the same as it goes on."""
        with self.reading() as book:
            return book.journal.get(1).hash

    @property
    def desk(self) -> Desk:
        with self.reading() as book:
            return book.desk()

    @property
    def position(self) -> Position:
        with self.reading() as book:
            return book.position(book.desk().position)

    @property
    def is_over(self) -> bool:
        return self.desk.closed or self.position.outcome is not None

    @property
    def has_no_orders(self) -> bool:
        """Whether orders are owed, and none at all is in or standing."""
        listed = self.statuses()
        return bool(listed) and all(s.status == "missing" and s.order is None for s in listed)

    def statuses(self, viewer: str = "gm", *, optional: bool = False) -> list[OrderStatus]:
        """Of each order for the coming turn that the viewer may see, or with `optional` give."""
        with self.reading() as book:
            position = book.position((desk := book.desk()).position)
        if desk.closed or position.outcome is not None:
            return []
        given = load_orders(position.system, desk.orders)
        seen_by = position.viewer(viewer)
        listed = list(statuses(position, given, seen_by))
        return [*listed, *optional_orders(position, listed, seen_by)] if optional else listed

    def owing(self, viewer: str = "gm") -> list[str]:
        """The seats and sides that owe now an order which the viewer may give."""
        missing = (status for status in self.statuses(viewer) if status.status == "missing")
        return list(dict.fromkeys(status.holder for status in missing))

    @property
    def dice_wanted(self) -> DiceWanted | None:
        """The roll that the turn is waiting for."""
        with self.reading() as book:
            return book.dice_wanted(book.desk())

    def hand_in(self, who: str, data: Any, **options: Any) -> list[Fault]:
        """`submit`, for those who want only the warnings."""
        return list(self.submit(who, data, **options).faults)

    def submit(
        self,
        who: str,
        data: Any,
        *,
        word: str | None = None,
        language: str | None = None,
        over_seats: bool = False,
        together: bool = False,
        mending: bool = False,
    ) -> Trial:
        """A side's or a seat's orders: data, or a text in words or YAML.

        With a `language` the words are echoed. With `over_seats` a side may order its seats' units
        too. Orders given `together` with other sides' neither answer theirs nor void them; those
        given while `mending` void only the answers that they make illegal.
        """
        with self._changing() as (book, desk):
            position = book.position(desk.position)
            need_taking_orders(desk, position)
            viewer = _player(position, who, over_seats)
            given = load_orders(position.system, desk.orders)
            trial = try_orders(position, given, viewer, data, language=language, together=together)
            warnings, orders = refuse_errors(trial.faults), trial.orders
            if mending and position.system.has_stages:
                orders, asked_again = keeping_answers(position, given, orders, viewer.side or "")
                desk = desk.at_rest() if asked_again else desk
                warnings += asked_again
            desk = replace(desk, orders=dump_orders(position.system, orders), draft=None)
            others = {side: ids for side, ids in desk.bot_ordered.items() if side != viewer.side}
            desk = replace(desk, bot_ordered=others)
            if (said := trial.word if word is None else word) is not None:
                with faults_under("word"):
                    said = parse(Name, str(said))
                frozen = turn_seeds.frozen_words(book.lot(desk.turn + 1))
                if frozen is None:
                    desk = replace(desk, words={**desk.words, who: said})
                elif frozen.get(who) != said:
                    warnings.append(warning(Msg("fault-words-frozen"), "word"))
            book.put_desk(desk, is_a_step=False)
        return replace(trial, orders=orders, faults=tuple(warnings))

    def try_hand_in(self, who: str, data: Any, *, language: str = "en") -> Trial:
        """What `submit` would make of these orders. Nothing is stored."""
        with self.reading() as book:
            position = book.position((desk := book.desk()).position)
        viewer, given = position.player(who), load_orders(position.system, desk.orders)
        try:
            need_taking_orders(desk, position)
        except Refusal as refusal:
            return Trial(given, refusal.faults)
        return try_orders(position, given, viewer, data, language=language)

    def put_orders(self, orders: Orders[Any]) -> None:
        """Store what `with_bots` has made, and leave the turn open."""
        with self._changing() as (book, desk):
            stored = {side: dict(given) for side, given in orders.items()}
            book.put_desk(replace(desk.at_rest(), orders=stored))

    def note_bot(self, seat: str) -> None:
        """The coming turn's post will say that a bot stood in for that seat."""
        with self._changing() as (book, desk):
            seats = tuple(dict.fromkeys((*desk.bot_seats, seat)))
            book.put_desk(replace(desk, bot_seats=seats), is_a_step=False)

    def enter(self, entries: Any) -> list[Fault]:
        """The GM's entries: one, or a list of them. They act at once."""
        with self._changing() as (book, desk):
            faults: list[Fault] = []
            types = {**ENTRY_TYPES, **book.kind.entry_types}
            for path, typed in listed(entries):
                with collect(faults, *path):
                    entry = respell_entry(book.kind, typed, types)
                    desk = gm_actions.enter(book, desk, "entry", entry)
            refuse_errors(faults)
            return self._settle(desk)

    def edit(self, values: Mapping[str, Any], why: str) -> list[Fault]:
        with self._changing() as (book, desk):
            return self._settle(
                gm_actions.enter(book, desk, "edit", {"values": values, "why": why})
            )

    def amend(
        self, who: str, amendments: Any, post: str = "", *, for_gm: bool = False
    ) -> list[Fault]:
        """Replay the last turn. `post` is the text that players saw, if the GM stored none.

        The warnings are of next turn's orders, so they are only `who`'s own, unless `for_gm`.
        """
        with self._changing() as (book, desk):
            if book.kind.amendment_key is None:
                raise Refusal(illegal(Msg("fault-amend-never")))
            if desk.wait is not None:
                raise Refusal(illegal(Msg("fault-orders-locked")))
            if self.is_exposed(turn_seeds.commitment(book.lot(desk.turn).seed)):
                raise Refusal(illegal(Msg("fault-amend-revealed")))
            viewer = book.position(desk.position).viewer(who)
            warnings = []
            for path, typed in listed(amendments):
                with faults_under(*path):
                    amendment = respell(book.kind, book.kind.amendment_type, typed)
                    warnings += self._settle(
                        gm_actions.amend(book, book.desk(), viewer, amendment, post)
                    )
            return [w for w in warnings if for_gm or viewer.commands(*map(str, w.path[:2]))]

    def supply(self, faces: SuppliedFaces) -> None:
        """Faces for the coming turn, in place of any given before for those roll names."""
        with self._changing() as (book, desk):
            if turn_seeds.supply(book, desk.turn + 1, faces) and desk.draft is not None:
                book.put_desk(replace(desk, draft=None))

    def try_supplied(self) -> None:
        """Refuse supplied faces that the turn's dice can't show. Nothing is stored."""
        with self.reading() as book, suppress(FacesWanted):
            position = book.position((desk := book.desk()).position)
            dice = turn_seeds.dice_for(book, desk.turn + 1, desk.since, desk.words, ask=True)
            turns.play(position, load_orders(position.system, desk.orders), dice)

    def answer(self, faces: tuple[int, ...]) -> list[Fault]:
        """Give the roll that the turn is waiting for, and go on with the turn."""
        with self._changing() as (book, desk):
            if (wanted := self.dice_wanted) is None:
                raise Refusal(illegal(Msg("fault-no-roll-wanted")))
            if len(faces) != wanted.count:
                raise Refusal(illegal(Msg("fault-faces-count", count=wanted.count)))
            rolls = book.rolls_before(desk.turn + 1, desk.since)
            rolled = tuple(
                face for roll in rolls if roll.name == wanted.name for face in roll.faces
            )
            given = book.lot(desk.turn + 1).supplied.get(wanted.name, ())
            self.supply({wanted.name: (*max(given, rolled, key=len), *faces)})
            return self.turn()

    def turn(
        self,
        *,
        bot: Bot | None = None,
        orders: Orders[Any] | None = None,
        ask: bool = False,
        draft: bool = False,
        keep_dice: bool | None = None,
    ) -> list[Fault]:
        """Resolve the coming turn; `ask` waits for each roll.

        A `bot` gives the missing orders, or `orders` are what `with_bots` has made beforehand.
        """
        with self._changing() as (book, desk):
            if (position := book.position(desk.position)).outcome is not None:
                raise Refusal(illegal(Msg("fault-game-over")))
            draft = draft or (desk.drafting and desk.wait is not None)  # it goes on as it began
            if bot and desk.wait is None:
                orders = with_bots(position, desk.orders, book.lot(desk.turn + 1).seed, bot)
            if orders is not None:
                desk = replace(desk, orders={side: dict(given) for side, given in orders.items()})
            keeps = desk.keeps_dice if keep_dice is None else keep_dice
            desk = replace(desk, asking=ask or desk.asking, drafting=draft, keeps_dice=keeps)
            return turns.resolve(book, desk, self._seeds, self.is_exposed, draft=draft)

    def publish(self, narration: str | None = None) -> list[Fault]:
        with self._changing() as (_, desk):
            if not desk.drafting or desk.wait is not None:
                raise Refusal(illegal(Msg("fault-no-draft")))
            if narration is not None:
                self.narrate(narration)
            return self.turn()

    def narrate(self, text: str, *, coming_turn: bool = False) -> None:
        """The GM's own text for the draft, or else for the last turn."""
        with self._changing() as (book, desk):
            if desk.drafting or coming_turn:
                book.put_desk(replace(desk, draft_narration=text.strip()))
            else:
                book.put_desk(replace(desk, narration=text.strip()))

    def undo(self, why: str = "") -> tuple[Undo, list[Fault]]:
        with self.book.journal.transaction():
            return undo_stack.undo(self.book, self.book.desk(), why, self._seeds)

    def close(self) -> None:
        """End the game, and publish the seeds of all its turns."""
        with self._changing() as (book, desk):
            act = book.put_act(Act("close", desk.turn, book.desk_number(), desk.position))
            book.put_desk(replace(desk.at_rest(), last_act=act, closed=True))

    @contextmanager
    def _changing(self) -> Iterator[tuple[Book, Desk]]:
        with self.book.journal.transaction():
            if (desk := self.book.desk()).closed:
                raise Refusal(illegal(Msg("fault-game-closed")))
            yield self.book, desk

    def _settle(self, desk: Desk) -> list[Fault]:
        before = self.position
        desk, warnings = recheck(self.book, desk)
        after = self.book.position(desk.position)
        if desk.played == self.desk.played:  # a replay makes its own standing orders
            warnings += [
                warning(Msg("fault-standing-dropped"), side, actor)
                for side, orders in before.standing.items()
                for actor in orders
                if actor not in after.standing.get(side, {})
            ]
        desk = desk if after.outcome is None else desk.at_rest()
        self.book.put_desk(desk)
        return warnings


def _player(position: Position, who: str, over_seats: bool) -> Viewer:
    viewer = position.player(who)
    return side_viewer(who) if over_seats and who == viewer.side else viewer
