"""What comes with a rule system, outside any game."""

from typing import Any

from voevoda.core.system import AnySystem
from voevoda.referee.position import build_system
from voevoda.registry import system_class


def load_system(name: str, house_rules: dict[str, Any] | None = None) -> AnySystem:
    return build_system(system_class(name), house_rules or {})


def editor_schema(name: str, language: str, *, of_orders: bool = False) -> dict[str, Any]:
    """The JSON Schema of its scenarios, or of its orders."""
    from voevoda.referee.schemas import orders_schema, scenario_schema

    return (orders_schema if of_orders else scenario_schema)(system_class(name), language)
