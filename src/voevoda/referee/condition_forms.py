"""The last questions of an order's form: a condition, and the order that follows if it holds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from voevoda.core.choices import Choice, Draft, Option, assemble
from voevoda.core.messages import Msg, Term
from voevoda.core.phrasebook import Clause, Named, OneOf, Slot
from voevoda.core.system import AnySystem
from voevoda.formats.words.meanings import extract, fill_slots, slots_in
from voevoda.kit.abilities.conditional import IF, THEN, Conditional, usual_conditions
from voevoda.kit.abilities.system import AbilitySystem

KIND = "_if"
_THEN = f"{THEN}."
_MOST = 1000  # for a distance, a figure or a round


def next_choice(system: AnySystem, view: Any, side: str, actor: str, draft: Draft) -> Choice | None:
    """`System.choices`, and then those of a condition."""
    main = {key: value for key, value in draft.items() if not key.startswith((KIND, _THEN))}
    if choice := system.choices(view, side, actor, main):
        return choice
    if not (kinds := _kinds(system, view, actor)):
        return None
    if KIND not in draft:
        options = tuple(Option(kind, Term("ability-condition", kind)) for kind in kinds)
        return Choice(KIND, Msg("ability-ask-condition"), "option", options, optional=True)
    if draft[KIND] is None:
        return None
    for name, slot in slots_in(kinds[draft[KIND]].means).items():
        if f"{KIND}.{name}" not in draft:
            return _slot_choice(f"{KIND}.{name}", slot)
    if choice := system.choices(view, side, actor, _inner(draft)):
        return replace(
            choice, key=_THEN + choice.key, prompt=Msg("ability-ask-then", prompt=choice.prompt)
        )
    return None


def whole_order(system: AnySystem, view: Any, actor: str, draft: Draft) -> dict[str, Any]:
    """`assemble`, with the condition."""
    order = assemble({key: value for key, value in draft.items() if not key.startswith(_THEN)})
    if draft.get(KIND) is None:
        return order
    means = _kinds(system, view, actor)[draft[KIND]].means
    condition = fill_slots(means, {name: draft[f"{KIND}.{name}"] for name in slots_in(means)})
    return order | {IF: condition, THEN: assemble(_inner(draft))}


def condition_answers(system: AnySystem, view: Any, actor: str, condition: Any) -> Iterator[Draft]:
    """The answers that give this condition, if any do."""
    for kind, clause in _kinds(system, view, actor).items():
        for values, _ in extract(clause.means, condition, {}, lambda *_: True):
            if fill_slots(clause.means, values) == condition:
                yield {KIND: kind, **{f"{KIND}.{name}": value for name, value in values.items()}}


def _inner(draft: Draft) -> Draft:
    return {key.removeprefix(_THEN): value for key, value in draft.items() if key.startswith(_THEN)}


def _kinds(system: AnySystem, view: Any, actor: str) -> dict[str, Clause]:
    if not (isinstance(system, AbilitySystem) and issubclass(system.order_type, Conditional)):
        return {}
    words = system.book.vocabulary
    pieces = getattr(view, "units", None) or getattr(view, "armies", {})
    anyone = Named("unit", {id_: piece.name for id_, piece in pieces.items() if id_ != actor})
    kinds = {k: c for k, c in usual_conditions(words, anyone).items() if not k.startswith("_")}
    return kinds if actor in pieces else {k: kinds[k] for k in ("gone", "round")}


def _slot_choice(key: str, slot: Slot) -> Choice:
    prompt = Term("ability-ask-condition", slot.name)
    if isinstance(slot, Named):
        return Choice(key, prompt, "option", tuple(Option(*pair) for pair in slot.names.items()))
    if isinstance(slot, OneOf):
        options = (Option(id_, words.label or id_) for id_, words in slot.options.items())
        return Choice(key, prompt, "option", tuple(options))
    return Choice(key, prompt, "number", bounds=(0, _MOST))
