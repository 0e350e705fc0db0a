"""The GM's own rules on the map: zones, and what lies on a province."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from voevoda.core.messages import Term, Text
from voevoda.core.scene import Circle, LegendEntry, Polygon, Shape
from voevoda.kit.abilities.state import EMPTY
from voevoda.kit.drawing.zones import ZoneLooks
from voevoda.systems.realm.rules import Rules
from voevoda.systems.realm.show.ground import Ground
from voevoda.systems.realm.show.heraldry import Arms
from voevoda.systems.realm.state import Province
from voevoda.systems.realm.view import View


def zones(
    rules: Rules, view: View, ground: Ground, arms: Mapping[str, Arms]
) -> tuple[list[Shape], list[LegendEntry]]:
    looks, shapes, legend = ZoneLooks(), list[Shape](), {}
    areas = {one.pick: one for one in ground.shapes if isinstance(one, Polygon | Circle)}
    for zone in (view.rule_state or EMPTY).zones:
        name, side = rules.book.title(zone.ability), arms.get(zone.side or "")
        gaps, paints = view.distances_from(str(zone.at)), looks.paints(name, side)
        for at in (at for at, gap in gaps.items() if gap <= zone.radius):
            shapes += (replace(areas[at], paint=paint) for paint in paints)
        legend[name, zone.side] = looks.entry(name, side)
    return shapes, list(legend.values())


def features(rules: Rules, land: Province) -> Iterator[Text]:
    """Its terrain, traits and statuses."""
    if land.terrain:
        yield Term("realm-terrain", land.terrain)
    statuses = (one.name for one in (land.rule_state or EMPTY).laid if one.kind == "status")
    yield from map(rules.book.title, dict.fromkeys((*land.traits, *statuses)))
