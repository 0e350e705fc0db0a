"""What a fighter's form shows beside its questions: the attacks on him, and his foe's figure."""

from collections.abc import Iterator, Mapping

from voevoda.core.choices import Choice, Draft
from voevoda.core.messages import Msg, Text
from voevoda.core.scene import Scene
from voevoda.core.system import Names
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.show import words
from voevoda.systems.duel.show.figure import HEIGHT, draw_body
from voevoda.systems.duel.tables.body import Location, Zone
from voevoda.systems.duel.view import View

_WIDTH = 130
# The zone that a tap on each location aims at.
_ZONES: Mapping[Zone, tuple[Location, ...]] = {
    "head": ("upper_head", "face", "lower_head"),
    "neck": ("neck",),
    "chest": ("chest",),
    "torso": ("side",),
    "belly": ("belly",),
    "groin": ("groin",),
    "upper_arm": ("shoulder", "upper_arm"),
    "lower_arm": ("elbow", "forearm", "hand"),
    "upper_leg": ("hip", "thigh"),
    "lower_leg": ("knee", "shin", "foot"),
}


def situation(view: View, actor: str, names: Names) -> Iterator[Text]:
    for move in view.declared:
        if move.target == actor:
            yield Msg("duel-declared", move=words.declared_text(move, names))


def diagram(rules: Rules, view: View, actor: str, draft: Draft, choice: Choice) -> Scene | None:
    if choice.key not in ("zone", "location"):
        return None
    own, prompt = view.fighters[actor], view.prompts.get(actor)
    foes = (id_ for id_, other in view.fighters.items() if other.side != own.side)
    target = draft.get("target") or (prompt and prompt.target) or own.target or next(foes, actor)
    zones = {location: zone for zone, locations in _ZONES.items() for location in locations}
    pick = zones.get if choice.key == "zone" else str
    body = draw_body(Arena(rules, view), view.fighters[target], (_WIDTH / 2, 0), pick)
    return Scene(_WIDTH, HEIGHT, tuple(body))
