"""A game and all that can be done to it. Each method changes it whole or not at all."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, Self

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
from voevoda.core.viewers import Viewer, side_viewer
from voevoda.files.attachments import Attachments
from voevoda.files.respelling import respell, respell_entry
from voevoda.files.text import system_refusal
from voevoda.referee import between, lots, turns, undoing
from voevoda.referee.book import Book, dump_events
from voevoda.referee.bots import Bot
from voevoda.referee.entries import ENTRY_TYPES
from voevoda.referee.events import DiceWanted
from voevoda.referee.hand_ins import Trial, try_orders
from voevoda.referee.lots import Seeds
from voevoda.referee.opening import load_scenario, open_position
from voevoda.referee.orders import need_taking_orders
from voevoda.referee.position import Position, dump_orders, load_orders
from voevoda.referee.records import Act, Desk, Heading, Undo
from voevoda.storage.journal import Journal


class Game:
    """Methods refuse bad input with `Refusal`, and return the warnings."""

    def __init__(self, journal: Journal, seeds: Seeds | None = None) -> None:
        self.book = Book(journal)
        self._seeds = seeds or Seeds()

    @classmethod
    def start(
        cls, scenario_data: Any, seeds: Seeds | None = None, folder: Attachments = None
    ) -> tuple[Self, list[Fault]]:
        """A new game in memory; `save_as` gives it a file.

        Pictures and rosters are read from `folder`: a path, or the files' contents by name.
        """
        opening = load_scenario(scenario_data, folder)
        system, scenario = opening.system, opening.scenario
        game = cls(Journal.in_memory(), seeds)
        book = game.book
        with book.journal.transaction():
            heading = Heading(
                system.name, scenario.title, scenario.language, opening.data, opening.pictures
            )
            book.put("heading", 0, heading)
            book.put("lot", 0, replace(game._seeds.lot(0), words={}, supplied=scenario.dice))
            book.put("lot", 1, game._seeds.lot(1))
            dice = lots.dice_for(book, 0, (), {})
            with opening.source.blamed():
                position, start = open_position(system, scenario, dice)
            stored = book.put_position(0, position)
            act = Act("start", 0, None, stored, dump_events(start.events, dice), tuple(dice.rolls))
            book.put_desk(Desk(0, stored, book.put_act(act)))
        return game, [*start.warnings, *(fault.under("dice") for fault in dice.unused())]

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
    def dice_wanted(self) -> DiceWanted | None:
        """The roll that the turn is waiting for."""
        with self.reading() as book:
            wait = book.desk().wait
            events = [] if wait is None else book.events(book.act(wait))
        return next((event for event in events if isinstance(event, DiceWanted)), None)

    def hand_in(
        self,
        who: str,
        data: Any,
        *,
        word: str | None = None,
        over_seats: bool = False,
        together: bool = False,
        from_player_at: datetime | None = None,
    ) -> list[Fault]:
        """A side's or a seat's orders: data, or a text in words or YAML.

        With `over_seats` a side may order its seats' units too. A player's own hand-in gives its
        time, and is refused after the deadline; the GM's is not. Orders given `together` with
        other sides' neither answer theirs nor void them.
        """
        with self._changing() as (book, desk):
            position = book.position(desk.position)
            need_taking_orders(desk, position, from_player_at)
            viewer = _player(position, who, over_seats)
            given = load_orders(position.system, desk.orders)
            trial = try_orders(position, given, viewer, data, language=None, together=together)
            warnings = refuse_errors(trial.faults)
            desk = replace(desk, orders=dump_orders(position.system, trial.orders), draft=None)
            if (said := trial.word if word is None else word) is not None:
                with faults_under("word"):
                    said = parse(Name, str(said))
                frozen = book.lot(desk.turn + 1).words
                if frozen is None:
                    desk = replace(desk, words={**desk.words, who: said})
                elif frozen.get(who) != said:
                    warnings.append(warning(Msg("fault-words-frozen"), "word"))
            book.put_desk(desk)
        return warnings

    def try_hand_in(
        self,
        who: str,
        data: Any,
        *,
        language: str = "en",
        over_seats: bool = False,
        from_player_at: datetime | None = None,
    ) -> Trial:
        """What `hand_in` would make of these orders. Nothing is stored."""
        with self.reading() as book:
            position = book.position((desk := book.desk()).position)
            viewer = _player(position, who, over_seats)
            given = load_orders(position.system, desk.orders)
            try:
                need_taking_orders(desk, position, from_player_at)
            except Refusal as refusal:
                return Trial(given, refusal.faults)
        return try_orders(position, given, viewer, data, language=language)

    def enter(self, entries: Any) -> list[Fault]:
        """The GM's entries: one, or a list of them. They act at once."""
        with self._changing() as (book, desk):
            faults: list[Fault] = []
            types = {**ENTRY_TYPES, **book.kind.entry_types}
            for path, typed in listed(entries):
                with collect(faults, *path):
                    entry = respell_entry(book.kind, typed, types)
                    desk = between.enter(book, desk, "entry", entry)
            refuse_errors(faults)
            return self._settle(desk)

    def edit(self, values: Mapping[str, Any], why: str) -> list[Fault]:
        with self._changing() as (book, desk):
            return self._settle(between.enter(book, desk, "edit", {"values": values, "why": why}))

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
            viewer = book.position(desk.position).viewer(who)
            warnings = []
            for path, typed in listed(amendments):
                with faults_under(*path):
                    amendment = respell(book.kind, book.kind.amendment_type, typed)
                    warnings += self._settle(
                        between.amend(book, book.desk(), viewer, amendment, post)
                    )
            return [w for w in warnings if for_gm or viewer.commands(*map(str, w.path[:2]))]

    def supply(self, faces: SuppliedFaces) -> None:
        """Faces for the coming turn, in place of any given before for those roll names."""
        with self._changing() as (book, desk):
            lots.supply(book, desk.turn + 1, faces)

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
        self, *, bot: Bot | None = None, ask: bool = False, draft: bool = False
    ) -> list[Fault]:
        """Resolve the coming turn. A bot gives the missing orders; `ask` waits for each roll."""
        with self._changing() as (book, desk):
            if book.position(desk.position).outcome is not None:
                raise Refusal(illegal(Msg("fault-game-over")))
            draft = draft or (desk.drafting and desk.wait is not None)  # it goes on as it began
            if bot and desk.wait is None:
                desk = turns.with_bots(book, desk, bot)
            desk = replace(desk, asking=ask or desk.asking, drafting=draft)
            return turns.resolve(book, desk, self._seeds, draft=draft)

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
            return undoing.undo(self.book, self.book.desk(), why)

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
        desk, warnings = between.recheck(self.book, desk)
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
