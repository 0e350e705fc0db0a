"""What comes with a rule system, outside any game."""

from typing import Any

from voevoda.core.faults import Refusal, faults_under, unknown
from voevoda.core.system import AnySystem
from voevoda.formats.files.attachments import Attachments
from voevoda.formats.files.examples import example_text
from voevoda.formats.files.source import Source
from voevoda.formats.packs.bundled import pack_called, pack_names, pack_text
from voevoda.formats.packs.include import with_packs
from voevoda.referee.position import build_system
from voevoda.registry import system_class


def load_system(name: str, house_rules: dict[str, Any] | None = None) -> AnySystem:
    return build_system(system_class(name), house_rules or {})


def editor_schema(name: str, language: str, *, of_orders: bool = False) -> dict[str, Any]:
    """The JSON Schema of its scenarios, or of its orders."""
    from voevoda.referee.schemas import orders_schema, scenario_schema

    return (orders_schema if of_orders else scenario_schema)(system_class(name), language)


def bundled_text(system: str, name: str | None, language: str) -> str:
    """A scenario or a pack that comes with the system; with no name, the starter scenario."""
    if name is None or name in (examples := system_class(system).examples):
        return example_text(system, name, language)
    if (pack := pack_called(system, name)) is None:
        raise Refusal(unknown("fault-unknown-example", name, [*examples, *pack_names(system)]))
    return pack_text(system, pack, language)


def rules_with_packs(system: str, scenario: dict[str, Any], files: Attachments) -> AnySystem:
    """The system under the `packs` and `house_rules` of a scenario that may be unfinished."""
    source = with_packs(system_class(system), Source(scenario), files)
    with source.blamed(), faults_under("house_rules"):
        return load_system(system, source.data.get("house_rules"))
