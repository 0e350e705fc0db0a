"""Newcomers and turncoats who are with a side only for a time."""

from collections.abc import Iterable

from voevoda.kit.abilities.play import events
from voevoda.kit.abilities.play.scope import Act
from voevoda.kit.abilities.state import Change
from voevoda.kit.abilities.world import World


def of_newcomer(act: Act, id_: str) -> None:
    if act.rounds is not None:
        act.scope.engine.holdings.lay(
            act.scope, id_, Change(act.scope.rule.key, "stay"), act.rounds
        )


def of_turncoat(act: Act, old_side: str | None) -> None:
    """However often it is won over for a time, it returns to the side that it really belongs to."""
    holdings, laid = act.scope.engine.holdings, act.world.rule_state(act.target).laid
    earlier = next((change for change in laid if change.kind == "stay" and change.name), None)
    holdings.set_laid(act.target, tuple(change for change in laid if change is not earlier))
    home = earlier.name if earlier else old_side
    if act.rounds is not None and home != act.world.side_of(act.target):
        holdings.lay(
            act.scope, act.target, Change(act.scope.rule.key, "stay", home or ""), act.rounds
        )


def end(world: World, id_: str, lifted: Iterable[Change]) -> None:
    """Carry out what follows as these changes come off a piece."""
    for stay in (change for change in lifted if change.kind == "stay"):
        if not world.is_present(id_):
            return
        if not stay.name:
            world.remove(id_)
        elif stay.name != world.side_of(id_):
            hand_over(world, id_, stay.name, rule=stay.rule)


def hand_over(world: World, id_: str, side: str, *, rule: str, title: str = "") -> bool:
    """False if it is one that can't change sides."""
    seen_by = world.audience(id_)
    world.change_side(id_, side)
    if has_changed := world.side_of(id_) == side:
        world.events.append(
            events.Arrived(
                seen_by=seen_by, unit=id_, side=side, is_new=False, rule=rule, title=title
            )
        )
    return has_changed
