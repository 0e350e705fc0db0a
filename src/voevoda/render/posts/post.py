"""The post: each turn's story, where things stand, and what is needed to check the dice."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from voevoda.core.dice import Roll
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line
from voevoda.core.turns import Reveal
from voevoda.referee.game import Game
from voevoda.referee.player_report import (
    PlayerReport,
    SeenEvents,
    TurnReport,
    build_report,
)
from voevoda.referee.records import Undo
from voevoda.referee.secret_rules import with_whole_rules
from voevoda.render.posts.document import Block, BlockWriter
from voevoda.render.posts.forces import rules_in_force, summary
from voevoda.render.posts.house_rules import house_rule_lines
from voevoda.render.posts.story import event_lines, order_lines


def post(report: PlayerReport, write: BlockWriter) -> list[Block]:
    """In full, as a page and a terminal show it."""
    return [*masthead(report, report.caption, write), *post_body(report, write)]


def masthead(report: PlayerReport, title: Text, write: BlockWriter) -> list[Block]:
    return [write.heading(title, 1), *write.blocks(banners(report))]


def post_body(report: PlayerReport, write: BlockWriter) -> list[Block]:
    """The post without its title and banners."""
    parts = PostParts(report, write)
    blocks = list(parts.story())
    if report.outcome is None and (
        not report.is_start or (report.coming and report.coming.waiting)
    ):
        blocks.append(write.heading(Msg("story-position"), 2))
    proof = BlockWriter(write.language).small_print(Msg("story-proof"), parts.proof())
    return [*blocks, *parts.forces(), *parts.orders(), proof]


def banners(report: PlayerReport) -> Iterator[Line]:
    """The lines that mark a post as a draft or as private."""
    if report.is_draft:
        yield Line(Msg("story-draft"), style="private")
    elif report.coming and report.coming.stale_draft:
        yield Line(Msg("story-stale-draft"), style="strong")
    if report.owner:
        yield Line(report.owner, style="private")


def undo_text(undo: Undo) -> Text:
    parts: list[Text] = [Msg(f"story-undone-{undo.kind}", turn=undo.turn)]
    parts += [Msg("story-spare-announced", hash=undo.commitment)] if undo.commitment else []
    parts += [Msg("story-why", why=undo.why)] if undo.why else []
    return joined(parts, " ")


def last_story(game: Game, language: str) -> str:
    """The public story of the last turn as bare text."""
    report, write = build_report(game, "public"), BlockWriter(language)
    lines = event_lines(report.system, report.turns[-1].played.events, report.names, language)
    return "\n".join(write(line.text) for line in lines)


class PostParts:
    def __init__(self, report: PlayerReport, write: BlockWriter) -> None:
        self.report, self.write = report, write

    def story(self) -> Iterator[Block]:
        """The turns, what has been entered since, and the verdict."""
        report, write = self.report, self.write
        for turn in report.turns:
            heading, *parts = self._turn(turn)
            if parts or turn is report.turns[-1]:  # a start with nothing to tell needs no heading
                yield from (heading, *parts)
        yield from write.blocks(self._undos(lambda turn: turn > report.turn))
        if report.coming and report.coming.entered.events:
            when = Msg("story-before-turn", turn=report.turn + 1)
            if report.outcome is not None and not report.is_start:  # no turn will follow
                when = Msg("story-after-turn", turn=report.turn)
            yield write.heading(when, 2)
            yield from write.blocks(self._lines(report.coming.entered))
        if report.coming and report.coming.waiting is not None:
            yield write.heading(Msg("story-waiting", turn=report.turn + 1), 2)
            needs = self._lines(report.coming.waiting)
            yield from write.blocks(needs or [Line(Msg("story-waiting-gm"))])
        if report.outcome is not None:
            yield write.heading(report.verdict, 2)

    def forces(self) -> Iterator[Block]:
        yield from self.write.blocks(summary(self.report))
        if self.report.outcome is None:
            yield from rules_in_force(self.report, self.write)

    def _turn(self, turn: TurnReport) -> Iterator[Block]:
        report, write = self.report, self.write
        lines = self._lines(turn.played)
        yield write.heading(report.heading(turn.turn), 2)
        yield from write.blocks(self._undos(lambda number: number == turn.turn))
        yield from write.blocks(Line(note, style="strong") for note in self._notes(turn))
        if turn.narration:
            yield write.narration(turn.narration)
        if turn.turn == report.start_turn and report.house_rules:
            typed, names = with_whole_rules(report.system, report.house_rules), report.names
            lines = [*house_rule_lines(report.system, typed, names, write.language), *lines]
        elif turn.turn > report.start_turn and not lines:
            lines = [Line(Msg("story-nothing"))]
        yield from write.blocks([*self._lines(turn.before), *lines])
        if turn.replaced:
            yield write.heading(Msg("story-amended"), 3)
            yield from write.blocks(self._lines(turn.amendments))
            gone = [
                line
                for line in self._lines(turn.replaced[0])
                if line not in lines and line.style != "heading"
            ]
            if gone:
                was = (joined(filter(None, (line.text, line.detail)), " ") for line in gone)
                yield write.small_print(Msg("story-before-amendment"), was)

    def _notes(self, turn: TurnReport) -> Iterator[Text]:
        """What the players should know of how the turn was made."""
        if turn.seed_origin != "first":
            yield Msg(f"story-seed-{turn.seed_origin}")
        if turn.corrected:
            yield Msg("story-corrected")
        if turn.resupplied:
            yield Msg("story-resupplied")
        if turn.bot_seats:
            names = (self.report.names.get(seat, seat) for seat in turn.bot_seats)
            yield Msg("story-bot-played", names=joined(names))

    def _lines(self, seen: SeenEvents) -> list[Line]:
        return list(
            event_lines(self.report.system, seen.events, self.report.names, self.write.language)
        )

    def _undos(self, belongs: Callable[[int], bool]) -> Iterator[Line]:
        for undo in self.report.undos:
            if belongs(undo.turn) and (undo.turn <= self.report.turn or self.report.coming):
                was_replayed = undo.turn <= self.report.turn
                yield Line(
                    undo_text(replace(undo, commitment=None) if was_replayed else undo),
                    style="strong",
                )
                for check in self.report.undone_checks[undo]:
                    told = check.event.tell(self.report.names)
                    yield replace(told, text=Msg("checks-undone", check=told.text))

    def orders(self) -> Iterator[Block]:
        report, write = self.report, self.write
        if (coming := report.coming) and coming.orders:
            yield write.heading(Msg("story-orders", turn=report.turn + 1), 2)
            yield from write.blocks(order_lines(report.system, coming.orders, report.names))

    def proof(self, *, is_brief: bool = False) -> Iterator[Text]:
        """A brief one does not repeat, turn after turn, when a sealed seed will be opened."""
        report, turn = self.report, self.report.turns[-1]
        rolls = [*turn.before.rolls, *turn.played.rolls]
        if not report.is_start:
            yield from self._turn_proof(turn, rolls, is_brief=is_brief)
        elif rolls:
            yield Msg("story-start-unproven")
        yield from self._unproven_checks(turn)
        if report.closed:
            yield Msg("story-closed")
        elif report.outcome is None and report.next_commitment:
            yield Msg("story-commitment", turn=report.turn + 1, hash=report.next_commitment)
            if spare := report.spare_commitment:
                yield Msg("story-spare-commitment", turn=report.turn + 1, hash=spare)
        if not report.is_draft:
            yield Msg("story-chain", hash=turn.chain)

    def _unproven_checks(self, turn: TurnReport) -> Iterator[Text]:
        """Where a whole turn is unproven, the post has said so already."""
        coming, names = self.report.coming, self.report.names
        checks = (
            *(turn.before.checks if turn.proven else ()),
            *(coming.entered.checks if coming else ()),
        )
        if who := dict.fromkeys(check.event.who for check in checks if not check.proven):
            yield Msg("checks-unproven", names=joined(names.get(id_, id_) for id_ in who))

    def _turn_proof(self, turn: TurnReport, rolls: list[Roll], *, is_brief: bool) -> Iterator[Text]:
        if not turn.proven and turn.seed_origin in ("first", "spare"):  # the others say why
            yield Msg("story-seed-unproven")
        if supplied := dict.fromkeys(roll.name for roll in rolls if roll.supplied):
            yield Msg("story-supplied", names=joined(supplied))
        if turn.words:
            words = (Msg("story-word", seat=seat, word=word) for seat, word in turn.words.items())
            yield Msg("story-words", words=joined(words))
        if turn.previous_seed:
            yield Msg("story-seed", turn=turn.turn - 1, seed=turn.previous_seed)
        if turn.seed:
            yield Msg("story-seed", turn=turn.turn, seed=turn.seed)
        elif not (self.report.is_draft or is_brief):
            is_soon = turn.reveal is Reveal.NEXT_TURN
            yield Msg("story-sealed-next_turn" if is_soon else "story-sealed-at_close")
