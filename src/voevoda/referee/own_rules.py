"""The referee's part in the GM's own rules: putting them in force, and his rulings by hand."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.core.faults import Fault, Refusal, faults_under, illegal
from voevoda.core.messages import Msg
from voevoda.core.scenario import Scenario
from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.house_rules import AbilityScenario, Ruling
from voevoda.kit.abilities.in_force import InForce
from voevoda.kit.abilities.system import AbilitySystem
from voevoda.referee.position import Applied, Position


def apply_ruling(position: Position, ruling: Ruling, dice: Dice) -> Applied:
    system = position.system
    if not isinstance(system, AbilitySystem):
        raise Refusal(illegal(Msg("hooks-no-entry", name="do")))
    data = ruling.model_dump(by_alias=True, exclude_none=True, exclude={"why"})
    change = system.perform(
        position.state, system.read_ruling(position.state, ruling.why, data), dice
    )
    return replace(position, state=change.state), change.events


def with_events(data: dict[str, Any]) -> Any:
    """A scenario's house rules, with its `events` among them, where an entry can change them."""
    house_rules, events = data.get("house_rules") or {}, data.get("events")
    if not (events and isinstance(events, dict) and isinstance(house_rules, dict)):
        return house_rules
    return {**house_rules, "events": {**(house_rules.get("events") or {}), **events}}


@contextmanager
def placed_in_scenario(events: Any) -> Iterator[None]:
    """Faults in house rules go under `house_rules`, but for those in the scenario's own events."""

    def placed(fault: Fault) -> Fault:
        is_own = (
            fault.path[:1] == ("events",) and fault.path[1:2] and fault.path[1] in (events or ())
        )
        return fault if is_own else fault.under("house_rules")

    try:
        yield
    except Refusal as refusal:
        raise Refusal(*map(placed, refusal.faults)) from None


def put_in_force(position: Position, scenario: Scenario, dice: Dice) -> Applied:
    """The first position under the scenario's rules, with what it says is in force."""
    system = position.system
    if not (isinstance(system, AbilitySystem) and isinstance(scenario, AbilityScenario)):
        return position, ()
    with placed_in_scenario(scenario.events):
        system.check_rules(position.state)
    earlier = position.state
    # A game that moves in has had its beginning.
    change = system.refresh(earlier, dice, is_the_start=scenario.turn == 1)
    position, events = replace(position, state=change.state), list[Event](change.events)
    for at, ruling in enumerate(scenario.in_force):
        with faults_under("in_force", at):
            position, happened = apply_ruling(position, ruling, dice)
        events += happened
    seen = system.as_first_seen(earlier, position.state, events)
    change = system.begin(seen.state, dice)
    return replace(position, state=change.state), [*seen.events, *change.events]


def refreshed(position: Position, dice: Dice) -> Applied:
    """The position once the rules have answered an entry or an edit."""
    if not isinstance(position.system, AbilitySystem):
        return position, ()
    change = position.system.refresh(position.state, dice)
    return replace(position, state=change.state), change.events


def rules_in_force(position: Position, viewer: Viewer) -> InForce:
    if not isinstance(position.system, AbilitySystem):
        return {}
    return position.system.in_force(position.state, viewer, position.names)


def lasting_rules(house_rules: dict[str, Any], scenario: dict[str, Any]) -> dict[str, Any]:
    """The house rules for the next battle, to which this one's own events don't belong."""
    general = (scenario.get("house_rules") or {}).get("events") or ()
    events = {
        key: rule for key, rule in (house_rules.get("events") or {}).items() if key in general
    }
    rest = {key: value for key, value in house_rules.items() if key != "events"}
    return rest | {"events": events} if events else rest
