"""The post that the GM sends: the story, what changed, who is awaited, and the dice's proof.

The arithmetic and the full forces go under spoilers. Where the destination has none, or counts
what they hide against a message's length, they make a companion post.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from babel.dates import format_datetime

from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line
from voevoda.referee.player_report import PlayerReport
from voevoda.render.posts.changes import changes
from voevoda.render.posts.dialects import markup_of, render
from voevoda.render.posts.dialects.layout import cited
from voevoda.render.posts.document import (
    Block,
    BlockWriter,
    Heading,
    Paragraph,
    SmallPrint,
    TableBlock,
    without_ids,
)
from voevoda.render.posts.forces import summary
from voevoda.render.posts.post import PostParts, masthead


@dataclass(frozen=True)
class Awaited:
    """Who has yet to give orders for the coming turn."""

    turn: int
    who: Sequence[Text]
    by: datetime | None

    def line(self, language: str) -> Line:
        if not self.who:
            told = Msg("story-all-in", turn=self.turn)
        elif self.by is None:
            told = Msg("story-awaited", turn=self.turn, who=joined(self.who))
        else:
            time = format_datetime(self.by, "d MMMM, HH:mm (ZZZZ)", locale=language)
            told = Msg("story-awaited-by", turn=self.turn, who=joined(self.who), time=time)
        return Line(told, style="strong")


@dataclass(frozen=True)
class Posting:
    report: PlayerReport
    earlier: PlayerReport | None  # a turn before; None at the start
    awaited: Awaited | None  # None where no orders can be given
    write: BlockWriter

    def messages(self, format: str, *, details: bool = False) -> list[str]:
        """The parts to paste. With `details`, those of the companion follow."""
        blocks = self.blocks(has_spoilers=markup_of(format).has_spoilers)
        return self._rendered(blocks, format) + (self.companion(format) if details else [])

    def companion(self, format: str) -> list[str]:
        """Nothing where the post itself holds it all."""
        if markup_of(format).has_spoilers:
            return []
        report, parts = self.report, PostParts(self.report, self.write)
        blocks = list(_arithmetic(parts.story()))
        if self.earlier is not None:
            blocks += [self.write.heading(Msg("story-position"), 2), *parts.forces()]
        title = Msg("story-companion", title=report.caption)
        return (
            self._rendered([*masthead(report, title, self.write), *blocks], format)
            if blocks
            else []
        )

    def blocks(self, *, has_spoilers: bool) -> Iterator[Block]:
        report, write = self.report, self.write
        parts = PostParts(report, write)
        yield from masthead(report, report.caption, write)
        yield from parts.story() if has_spoilers else map(_bare, parts.story())
        if self.earlier is None:  # the players have yet to learn the forces
            yield from parts.forces()
        else:
            if changed := list(changes(summary(self.earlier), summary(report), write)):
                yield from (write.heading(Msg("story-changes"), 2), *write.blocks(changed))
            if has_spoilers:
                yield from _folded(parts.forces(), write(Msg("story-position")))
        yield from parts.orders()
        if self.awaited:
            yield from write.blocks([self.awaited.line(write.language)])
        plain = BlockWriter(write.language)  # `verify` finds the hashes by our own labels
        proof = parts.proof(is_brief=report.turn > report.start_turn + 1)
        if line := " · ".join(plain(text).removesuffix(".") for text in proof):
            yield SmallPrint(plain(Msg("story-proof")) if has_spoilers else "", (line,))

    def _rendered(self, blocks: Iterable[Block], format: str) -> list[str]:
        return render(without_ids(blocks, self.report.names), format, self.write.language)


def _bare(block: Block) -> Block:
    return replace(block, detail="") if isinstance(block, Paragraph) else block


def _arithmetic(story: Iterable[Block]) -> Iterator[Block]:
    """Each line's details, under its turn's heading."""
    heading: list[Block] = []
    for block in story:
        if isinstance(block, Heading) and block.level == 2:
            heading = [block]
        elif isinstance(block, Paragraph) and block.detail:
            yield from (*heading, Paragraph(cited(block)))
            heading = []


def _folded(forces: Iterable[Block], title: str) -> Iterator[Block]:
    """Each table under a spoiler of its own, then one for all the lines."""
    lines: list[str] = []
    for block in forces:
        if isinstance(block, TableBlock):
            yield replace(block, folded=True)
        elif isinstance(block, SmallPrint):
            lines += (block.title, *block.lines)
        elif isinstance(block, Paragraph):
            lines.append(" — ".join(filter(None, (block.text, block.detail))))
        elif isinstance(block, Heading):
            lines.append(block.text)
    if lines:
        yield SmallPrint(title, tuple(lines))
