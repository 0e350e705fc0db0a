"""The rules' events as lines of a turn's story."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line
from voevoda.kit.abilities.language.wording import NONE, Wording
from voevoda.kit.abilities.play.events import RuleEvent, RuleFired, RuleRolled, Worded


def worded(
    seen: Sequence[Event], wording: Wording, explain: Callable[[RuleFired], Text | None]
) -> list[Event]:
    """A rule's sentence is told once, and the amounts that it rolls go with its own line."""
    lines: dict[int, Line | None] = {}
    explained: dict[str, Any] = {}
    last_fired: dict[str, int] = {}
    for at, one in enumerate(seen):
        if isinstance(one, RuleFired):
            is_new = one.home == "ruling" or explained.get(one.rule) != one.definition
            lines[at] = _fired(one, wording, explain(one) if is_new else None)
            explained[one.rule], last_fired = one.definition, {one.rule: at}
        elif isinstance(one, RuleRolled) and one.is_an_amount and one.rule in last_fired:
            line = lines[last_fired[one.rule]]
            assert line is not None
            detail = joined(filter(None, (line.detail, one.arithmetic(wording))), " ")
            lines[last_fired[one.rule]], lines[at] = replace(line, detail=detail), None
        elif isinstance(one, RuleEvent):
            own = one.line(wording)
            lines[at] = own and replace(own, text=wording.in_own_words(own.text))
    return [
        Worded(seen_by=one.seen_by, event=one, ready=lines[at])
        if isinstance(one, RuleEvent)
        else one
        for at, one in enumerate(seen)
    ]


def _fired(fired: RuleFired, wording: Wording, sentence: Text | None) -> Line:
    """A ruling is news in itself, so its sentence is no mere detail."""
    if sentence and fired.home == "ruling":
        return Line(Msg("ability-ruled", why=fired.title or NONE, does=sentence))
    return replace(fired.line(wording), detail=sentence)
