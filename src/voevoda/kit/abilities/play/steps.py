"""Carrying out a rule's `to`, `if` and `do`."""

from collections.abc import Iterator, Mapping, Sequence

from voevoda.kit.abilities.language.rule import Condition, Effect, Selector, Step
from voevoda.kit.abilities.play import secrets
from voevoda.kit.abilities.play.scope import Act, Scope
from voevoda.kit.abilities.play.targets import holds, select
from voevoda.kit.abilities.state import BATTLE


def rule_targets(scope: Scope) -> list[str]:
    """Those whom the rule finds, who pass its test, and to whom it could do something."""
    rule = scope.rule
    if not holds(scope, BATTLE, tuple(test for test in rule.condition if test.word.is_general)):
        return []

    def is_touched(id_: str) -> bool:
        return any(step.to or any(acts(scope, step, [id_])) for step in rule.steps)

    found = filter(is_touched, _reached(scope, rule.to or rule.default_to))
    return _passing(scope, list(found), rule.condition)


def step_targets(scope: Scope, step: Step, targets: Sequence[str]) -> list[str]:
    if not targets:
        return []
    found = _reached(scope, step.to) if step.to else targets
    touched = [i for i in found if any(acts(scope, step, [i]))]
    return _passing(scope, touched, step.condition)


def acts(scope: Scope, step: Step, targets: Sequence[str]) -> Iterator[Act]:
    """Lazily, since one act may leave nothing for the next to do."""
    done: set[tuple[int, str]] = set()
    for id_ in targets:
        for at, effect in enumerate(step.effects):
            for receiver in scope.world.receivers(id_, effect):
                if (at, receiver) not in done and _bites(
                    act := _act(scope, step, effect, receiver)
                ):
                    done.add((at, receiver))
                    yield act


def perform_steps(
    scope: Scope, targets: Sequence[str], decided: Mapping[int, Sequence[str]] | None = None
) -> None:
    """`decided` has the targets of the steps that have already changed the moment's values."""
    told = len(scope.world.events)
    for at, step in enumerate(scope.rule.steps):
        own = decided[at] if decided and at in decided else step_targets(scope, step, targets)
        is_seen = any(e.word.is_seen and not e.is_momentary for e in step.effects)
        if own and is_seen and scope.gathered is None:
            scope.engine.show(scope, *own)
        for act in acts(scope, step, own):
            if not act.effect.is_momentary:
                act.effect.word.act(act)
    if len(scope.world.events) > told and scope.rule.mentioned("sheet"):
        secrets.hide_with_newcomers(scope, told)


def _reached(scope: Scope, selector: Selector) -> list[str]:
    name, holdings = scope.rule.key.rpartition(":")[2], scope.engine.holdings
    found = select(scope, selector)
    if name not in scope.engine.book.immunities:
        return found
    return [id_ for id_ in found if not holdings.is_immune(id_, name)]


def _passing(scope: Scope, ids: list[str], condition: Condition) -> list[str]:
    return [id_ for id_ in ids if holds(scope, id_, condition)] if condition else ids


def _act(scope: Scope, step: Step, effect: Effect, target: str) -> Act:
    return Act(scope, effect, target, scope.rule.rounds if step.rounds is None else step.rounds)


def _bites(act: Act) -> bool:
    word, world = act.effect.word, act.world
    if act.effect.is_momentary:
        return True
    if "piece" in word.needs and not (act.target and world.is_present(act.target)):
        return False
    if word.of is not None and world.kind_of(act.target) not in (
        word.of or act.scope.engine.fighters
    ):
        return False
    return word.bites is None or word.bites(act)
