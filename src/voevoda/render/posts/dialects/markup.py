"""The base classes of the dialects."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from voevoda.render.posts.document import Block, BlockWriter

# Invisible, but it keeps `@name` from being a mention and `:)` from turning into a picture.
ZERO_WIDTH_SPACE = "\u200b"
# These dialects have no escape character, so a bracket in the text must stop being a bracket.
NO_BRACKETS = str.maketrans("[]", "()")


def enclosed(mark: str, text: str) -> str:
    """Empty text gets no marks, which would be shown or read as other markup."""
    return f"{mark}{text}{mark}" if text else ""


class Markup(ABC):
    suffix: ClassVar[str] = ".txt"
    limit: ClassVar[int | None] = None  # of one message, as `length` counts
    has_spoilers: ClassVar[bool] = False  # that fold away whole tables, in a message of any length

    def arrange(self, blocks: Iterable[Block], write: BlockWriter) -> Iterable[Block]:
        """The document in the shapes that the destination has. It comes before any splitting."""
        return blocks

    @abstractmethod
    def text(self, blocks: Sequence[Block], language: str) -> str: ...

    def length(self, text: str) -> int:
        """In UTF-16 units, as chats count: an emoji is two."""
        return len(text.encode("utf-16-le")) // 2

    def is_within_limit(self, text: str) -> bool:
        return self.limit is None or self.length(text) <= self.limit


class LineMarkup(Markup):
    """A dialect that keeps line breaks as they are written."""

    @abstractmethod
    def lines(self, block: Block) -> Iterable[str]: ...

    def text(self, blocks: Sequence[Block], language: str) -> str:
        return "\n".join(line for block in blocks for line in self.lines(block)).strip() + "\n"
