"""The GM's awards and the end of a scene, as lines of a post."""

from voevoda.core.events import Event
from voevoda.core.messages import Msg, Term, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.character_sheet import tell_pool
from voevoda.systems.duel import events as ev


def scene_line(event: Event, names: Names) -> Line | None:
    match event:
        case ev.SceneEnded():
            return Line(Msg("duel-scene-ended", title=event.title), style="heading")
        case ev.Tended():
            who = (
                "surgeon" if event.by is None else "self" if event.by == event.fighter else "other"
            )
            by = names.get(event.by or "", "")
            text = Msg(f"duel-tended-{who}", fighter=names[event.fighter], by=by)
            return Line(text, tell_pool(event.faces[0], sure=event.sure))
        case ev.Awarded():
            why: Text = Term("duel-merit", event.merit) if event.merit else event.why
            gains = {"drama": event.drama, "experience": event.experience}
            told = joined(Msg(f"duel-gain-{what}", count=n) for what, n in gains.items() if n)
            text = Msg("duel-awarded", fighter=names[event.fighter], gains=told)
            return Line(joined((text, why), " ") if why else text)
        case ev.Bargained():
            text = Msg(
                f"duel-bargained-{event.spend}", fighter=names[event.fighter], cost=event.cost
            )
            return Line(joined((text, event.why), " ") if event.why else text, style="strong")
    return None
