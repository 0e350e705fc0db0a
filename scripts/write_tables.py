"""Rewrite the options and tables at the end of each system's page, from the rules themselves."""

from collections.abc import Iterator
from pathlib import Path

from voevoda.app import rulebooks
from voevoda.registry import system_names
from voevoda.render.posts.dialects import MARKUPS
from voevoda.render.posts.document import Block, Heading

DOCS = Path(__file__).resolve().parent.parent / "docs"
MARK = "<!-- The rest is written by scripts/write_tables.py -->"

_FOLDERS = {"en": DOCS / "systems", "ru": DOCS / "ru" / "systems"}
_TITLES = {"en": "Rulings, options and tables", "ru": "Решения, настройки и таблицы"}


def pages() -> Iterator[tuple[Path, str]]:
    """Each page, with the text that it should have."""
    for language, folder in _FOLDERS.items():
        for name in system_names():
            page = folder / f"{name}.md"
            written = page.read_text("utf-8").partition(MARK)[0].rstrip()
            yield page, f"{written}\n\n{MARK}\n\n{_tables(name, language)}"


def _tables(name: str, language: str) -> str:
    _, *blocks = rulebooks.of_system(name).blocks(language)
    lowered: list[Block] = [Heading(b.text, 3) if isinstance(b, Heading) else b for b in blocks]
    return MARKUPS["markdown"].text([Heading(_TITLES[language], 2), *lowered], language)


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, "utf-8", newline="\n")
