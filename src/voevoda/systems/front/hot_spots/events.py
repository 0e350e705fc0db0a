"""What a Hot Spot changed."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.systems.front.events import ChangedDie, HotSpotSpent


def tell(event: HotSpotSpent, names: Names) -> Iterator[Line]:
    kind = Term("front-grade", event.grade)
    officer = Msg("front-unseen-officer") if event.officer is None else names[event.officer]
    yield Line(Msg("front-hot-spot", officer=officer, kind=kind), style="strong")
    yield from (Line(_die(die)) for die in event.dice)
    if event.text is not None:
        changes = joined(_rewrites(event.old_text or "", event.text), "; ")
        yield Line(Msg("front-post-rewritten" if event.text else "front-post-deleted"), changes)


def _die(die: ChangedDie) -> Text:
    which = die.roll if die.die is None else Msg("front-die", roll=die.roll, die=die.die)
    if not die.new:
        return Msg("front-die-erased", die=which, old=die.old)
    return Msg("front-die-changed", die=which, old=die.old, new=die.new)


def _rewrites(old_text: str, new_text: str) -> Iterator[Text]:
    old, new = old_text.split(), new_text.split()
    for change, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if change != "equal":
            was, now = " ".join(old[start:end]), " ".join(new[new_start:new_end])
            yield Msg(f"front-words-{change}", old=was, new=now)
