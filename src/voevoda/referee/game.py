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
from voevoda.formats.files.normalise import normalise
from voevoda.formats.files.text import os_refusal
from voevoda.kit.extras import Clock
from voevoda.referee import gm_actions, turn_seeds, turns, undo_stack
from voevoda.referee.bots import Bot, with_bots
from voevoda.referee.carry_over import recheck
from voevoda.referee.checks.dice import SeedSupply
from voevoda.referee.checks.rehearsal import rehearse
from voevoda.referee.entry_reader import read_entries
from voevoda.referee.events import DiceWanted
from voevoda.referee.first_turn import turns_skipped
from voevoda.referee.game_log import GameLog, dump_events
from voevoda.referee.game_setup import load_scenario, open_position
from voevoda.referee.orders import (
    OrderStatus,
    keep_legal_answers,
    optional_orders,
    require_orders_open,
    statuses,
)
from voevoda.referee.playing import MOST_STEPS, play
from voevoda.referee.position import Position, dump_orders, load_orders
from voevoda.referee.records import GameHead, GameInfo, Operation, Undo
from voevoda.referee.replays import IsExposed
from voevoda.referee.submissions import CheckedOrders, try_orders
from voevoda.referee.turn_seeds import SeedSource
from voevoda.storage.journal import Journal
from voevoda.storage.record_kinds import TURN_SEED


class Game:
    """Methods refuse bad input with `Refusal`, and return the warnings."""

    def __init__(self, journal: Journal, seeds: SeedSource | None = None) -> None:
        self.log = GameLog(journal)
        self._seeds = seeds or SeedSource()
        self.is_exposed: IsExposed = lambda _: False

    @classmethod
    def start(
        cls,
        scenario_data: Any,
        seeds: SeedSource | None = None,
        folder: Attachments = None,
        zone: str | None = None,
    ) -> tuple[Self, list[Fault]]:
        """A new game in memory; `save_as` gives it a file.

        Pictures and rosters are read from `folder`: a path, or the files' contents by name.
        `zone` is the GM's time zone, for a clock that names none.
        """
        loaded = load_scenario(scenario_data, folder)
        system, scenario = loaded.system, loaded.scenario
        if zone is not None and isinstance(system, Clock):
            scenario = system.with_zone(scenario, zone)
        game = cls(Journal.in_memory(), seeds)
        log = game.log
        with log.journal.transaction():
            info = GameInfo(
                system.name, scenario.title, scenario.language, loaded.data, loaded.pictures
            )
            log.put("heading", 0, info)
            turn = turns_skipped(scenario)
            unproven = game._seeds.turn_seed(0)
            log.put(TURN_SEED, turn, replace(unproven, words={}, supplied=scenario.dice))
            log.put(TURN_SEED, turn + 1, game._seeds.turn_seed(turn + 1))
            dice = turn_seeds.dice_for(log, turn, (), {})
            with loaded.source.blamed():
                position, start = open_position(system, scenario, dice)
            stored = log.put_position(turn, position)
            operation = Operation(
                "start", turn, None, stored, dump_events(start.events, dice), tuple(dice.rolls)
            )
            log.put_head(GameHead(turn, stored, log.put_operation(operation)), is_a_step=False)
        unused = (fault.under("dice") for fault in dice.unused())
        return game, [*loaded.source.warnings, *start.warnings, *unused]

    @classmethod
    def open(cls, path: str | Path) -> Self:
        try:
            return cls(Journal.open(Path(path)))
        except OSError as error:
            raise os_refusal(str(path), error) from None

    def save_as(self, path: str | Path) -> None:
        """Write a new game file, never over an old one. Its later turns get fresh seeds."""
        with self.log.journal.transaction():
            turn = self.log.head().turn + 1
            if not (turn_seed := self.log.turn_seed(turn)).proven and turn_seed.words is None:
                self.log.put(TURN_SEED, turn, SeedSource().turn_seed(turn))
        self._seeds = SeedSource()
        try:
            self.log.journal.save_as(Path(path))
        except OSError as error:
            raise os_refusal(str(path), error) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.log.journal.close()

    def rename(self, title: str) -> None:
        with self.atomically():
            self.log.info = replace(self.log.info, title=title)
            self.log.put("heading", 0, self.log.info)

    @contextmanager
    def atomically(self) -> Iterator[None]:
        """Make several changes into one."""
        with self.log.journal.transaction():
            yield

    @contextmanager
    def reading(self) -> Iterator[GameLog]:
        with self.log.journal.transaction(write=False):
            yield self.log

    @property
    def info(self) -> GameInfo:
        with self.reading() as log:
            return log.info

    @property
    def identity(self) -> str:
        """The hash of the first record: unique to this game, and the same for all its life."""
        with self.reading() as log:
            return log.journal.get(1).hash

    @property
    def head(self) -> GameHead:
        with self.reading() as log:
            return log.head()

    @property
    def position(self) -> Position:
        with self.reading() as log:
            return log.position(log.head().position)

    @property
    def is_over(self) -> bool:
        return self.head.closed or self.position.outcome is not None

    @property
    def has_no_orders(self) -> bool:
        """Whether orders are owed, and none at all is in or standing."""
        listed = self.statuses()
        return bool(listed) and all(s.status == "missing" and s.order is None for s in listed)

    def statuses(self, viewer: str = "gm", *, optional: bool = False) -> list[OrderStatus]:
        """The status of each order for the coming turn that the viewer may see.

        With `optional`, also of each actor whom he may order but need not.
        """
        with self.reading() as log:
            position = log.position((head := log.head()).position)
        if head.closed or position.outcome is not None:
            return []
        given = load_orders(position.system, head.orders)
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
        with self.reading() as log:
            return log.dice_wanted(log.head())

    def submit(self, who: str, data: Any, **options: Any) -> list[Fault]:
        """`submit_detailed`, returning only the warnings."""
        return list(self.submit_detailed(who, data, **options).faults)

    def submit_detailed(
        self,
        who: str,
        data: Any,
        *,
        word: str | None = None,
        language: str | None = None,
        over_seats: bool = False,
        together: bool = False,
        correcting: bool = False,
    ) -> CheckedOrders:
        """Store a side's or a seat's orders: data, or a text in words or YAML.

        With a `language`, orders in words are echoed in it. With `over_seats`, a side may order its
        seats' units too. In a system with stages, orders given `together` with other sides' neither
        answer nor cancel those; orders given while `correcting` cancel only the answers that they
        make illegal.
        """
        with self._changing() as (log, head):
            position = log.position(head.position)
            require_orders_open(head, position)
            viewer = _player(position, who, over_seats)
            given = load_orders(position.system, head.orders)
            checked = try_orders(
                position, given, viewer, data, language=language, together=together
            )
            warnings, orders = refuse_errors(checked.faults), checked.orders
            if correcting and position.system.has_stages:
                orders, asked_again = keep_legal_answers(position, given, orders, viewer.side or "")
                head = head.not_resolving() if asked_again else head
                warnings += asked_again
            head = replace(head, orders=dump_orders(position.system, orders), draft=None)
            others = {side: ids for side, ids in head.bot_ordered.items() if side != viewer.side}
            head = replace(head, bot_ordered=others)
            if (chosen := checked.word if word is None else word) is not None:
                with faults_under("word"):
                    chosen = parse(Name, str(chosen))
                frozen = turn_seeds.frozen_words(log.turn_seed(head.turn + 1))
                if frozen is None:
                    head = replace(head, words={**head.words, who: chosen})
                elif frozen.get(who) != chosen:
                    warnings.append(warning(Msg("fault-words-frozen"), "word"))
            log.put_head(head, is_a_step=False)
        return replace(checked, orders=orders, faults=tuple(warnings))

    def try_submit(self, who: str, data: Any, *, language: str = "en") -> CheckedOrders:
        """Check the orders as `submit` would, and store nothing."""
        with self.reading() as log:
            position = log.position((head := log.head()).position)
        viewer, given = position.player(who), load_orders(position.system, head.orders)
        try:
            require_orders_open(head, position)
        except Refusal as refusal:
            return CheckedOrders(given, refusal.faults)
        return try_orders(position, given, viewer, data, language=language)

    def put_orders(self, orders: Orders[Any]) -> None:
        """Store what `with_bots` has made, and leave the turn open."""
        with self._changing() as (log, head):
            stored = {side: dict(given) for side, given in orders.items()}
            log.put_head(replace(head.not_resolving(), orders=stored))

    def note_bot(self, seat: str) -> None:
        """The coming turn's post will say that a bot stood in for that seat."""
        with self._changing() as (log, head):
            seats = tuple(dict.fromkeys((*head.bot_seats, seat)))
            log.put_head(replace(head, bot_seats=seats), is_a_step=False)

    def enter(self, entries: Any, files: Attachments = None) -> list[Fault]:
        """The GM's entries: one, or a list of them. They act at once. `files` has their packs."""
        with self._changing() as (log, head):
            faults: list[Fault] = []
            normalised, source = read_entries(log, entries, files, faults)
            with collect(faults):
                rehearse(log.position(head.position), normalised)
                for path, entry in normalised:
                    with collect(faults, *path):
                        head = gm_actions.enter(log, head, "entry", entry, self._seed_supply)
            refuse_errors(source.locate(faults) if source.inserts else faults)
            return [*source.warnings, *self._store_rechecked(head)]

    def edit(self, values: Mapping[str, Any], why: str) -> list[Fault]:
        with self._changing() as (log, head):
            return self._store_rechecked(
                gm_actions.enter(
                    log, head, "edit", {"values": values, "why": why}, self._seed_supply
                )
            )

    def amend(
        self, who: str, amendments: Any, post: str = "", *, for_gm: bool = False
    ) -> list[Fault]:
        """Amend the last turn and replay it. `post` is what players saw, if it has no narration.

        The warnings are about the next turn's orders, so only `who`'s own are returned, unless
        `for_gm`.
        """
        with self._changing() as (log, head):
            if log.system_type.amendment_key is None:
                raise Refusal(illegal(Msg("fault-amend-never")))
            if head.wait is not None:
                raise Refusal(illegal(Msg("fault-orders-locked")))
            if self.is_exposed(turn_seeds.commitment(log.turn_seed(head.turn).seed)):
                raise Refusal(illegal(Msg("fault-amend-revealed")))
            viewer = log.position(head.position).viewer(who)
            warnings = []
            for path, typed in listed(amendments):
                with faults_under(*path):
                    amendment = normalise(log.system_type, log.system_type.amendment_type, typed)
                    warnings += self._store_rechecked(
                        gm_actions.amend(
                            log, log.head(), viewer, amendment, post, self._seed_supply
                        )
                    )
            return [w for w in warnings if for_gm or viewer.commands(*map(str, w.path[:2]))]

    def supply_faces(self, faces: SuppliedFaces) -> None:
        """Faces for the coming turn, in place of any given before for those roll names."""
        with self._changing() as (log, head):
            if turn_seeds.supply(log, head.turn + 1, faces) and head.draft is not None:
                log.put_head(replace(head, draft=None))

    def try_supplied(self) -> None:
        """Refuse supplied faces that the turn's dice can't show. Nothing is stored."""
        with self.reading() as log, suppress(FacesWanted):
            position = log.position((head := log.head()).position)
            dice = turn_seeds.dice_for(log, head.turn + 1, head.since, head.words, ask=True)
            play(position, load_orders(position.system, head.orders), dice)

    def answer(self, faces: tuple[int, ...]) -> list[Fault]:
        """Give the roll that the turn is waiting for, and go on with the turn."""
        with self._changing() as (log, head):
            if (wanted := self.dice_wanted) is None:
                raise Refusal(illegal(Msg("fault-no-roll-wanted")))
            if len(faces) != wanted.count:
                raise Refusal(illegal(Msg("fault-faces-count", count=wanted.count)))
            rolls = log.rolls_before(head.turn + 1, head.since)
            rolled = tuple(
                face for roll in rolls if roll.name == wanted.name for face in roll.faces
            )
            given = log.turn_seed(head.turn + 1).supplied.get(wanted.name, ())
            self.supply_faces({wanted.name: (*max(given, rolled, key=len), *faces)})
            return self.turn()

    def turn(
        self,
        *,
        bot: Bot | None = None,
        orders: Orders[Any] | None = None,
        ask: bool = False,
        draft: bool = False,
        keep_dice: bool | None = None,
        most_steps: int = MOST_STEPS,
    ) -> list[Fault]:
        """Resolve the coming turn; `ask` waits for each roll.

        A `bot` gives the missing orders, or `orders` are what `with_bots` has made beforehand.
        """
        with self._changing() as (log, head):
            if (position := log.position(head.position)).outcome is not None:
                raise Refusal(illegal(Msg("fault-game-over")))
            # A waiting draft stays a draft.
            draft = draft or (head.drafting and head.wait is not None)
            if bot and head.wait is None:
                orders = with_bots(position, head.orders, log.turn_seed(head.turn + 1).seed, bot)
            if orders is not None:
                head = replace(head, orders={side: dict(given) for side, given in orders.items()})
            keeps = head.keeps_dice if keep_dice is None else keep_dice
            head = replace(head, asking=ask or head.asking, drafting=draft, keeps_dice=keeps)
            return turns.resolve(
                log, head, self._seeds, self.is_exposed, draft=draft, most_steps=most_steps
            )

    def publish(self, narration: str | None = None) -> list[Fault]:
        with self._changing() as (_, head):
            if not head.drafting or head.wait is not None:
                raise Refusal(illegal(Msg("fault-no-draft")))
            if narration is not None:
                self.narrate(narration)
            return self.turn()

    def narrate(self, text: str, *, coming_turn: bool = False) -> None:
        """The GM's own text for the draft, or else for the last turn."""
        with self._changing() as (log, head):
            if head.drafting or coming_turn:
                log.put_head(replace(head, draft_narration=text.strip()))
            else:
                log.put_head(replace(head, narration=text.strip()))

    def undo(self, why: str = "") -> tuple[Undo, list[Fault]]:
        with self.log.journal.transaction():
            return undo_stack.undo(self.log, self.log.head(), why, self._seeds)

    def close(self) -> None:
        """End the game, and publish the seeds of all its turns."""
        with self._changing() as (log, head):
            operation = log.put_operation(
                Operation("close", head.turn, log.head_number(), head.position)
            )
            log.put_head(replace(head.not_resolving(), last_operation=operation, closed=True))

    @property
    def _seed_supply(self) -> SeedSupply:
        return SeedSupply(self._seeds, self.is_exposed)

    @contextmanager
    def _changing(self) -> Iterator[tuple[GameLog, GameHead]]:
        with self.log.journal.transaction():
            if (head := self.log.head()).closed:
                raise Refusal(illegal(Msg("fault-game-closed")))
            yield self.log, head

    def _store_rechecked(self, head: GameHead) -> list[Fault]:
        before = self.position
        head, warnings = recheck(self.log, head)
        after = self.log.position(head.position)
        if head.played == self.head.played:  # a replay makes its own standing orders
            warnings += [
                warning(Msg("fault-standing-dropped"), side, actor)
                for side, orders in before.standing.items()
                for actor in orders
                if actor not in after.standing.get(side, {})
            ]
        head = head if after.outcome is None else head.not_resolving()
        self.log.put_head(head)
        return warnings


def _player(position: Position, who: str, over_seats: bool) -> Viewer:
    viewer = position.player(who)
    return side_viewer(who) if over_seats and who == viewer.side else viewer
