"""A side's orders, one legal field at a time."""

from collections.abc import Iterator
from itertools import count

from voevoda.core.choices import Choice, Draft, Option, first_unanswered
from voevoda.core.messages import Msg
from voevoda.kit.character_sheet import skill_name
from voevoda.systems.clash.checks import room_for, withdrawal_bar
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.view import UnitView, View


def next_choice(rules: Rules, view: View, side: str, actor: str, draft: Draft) -> Choice | None:
    fields = _fields(rules, view, side, draft) if actor == side else _checks(rules, view, [actor])
    return first_unanswered(fields, draft)


def _fields(rules: Rules, view: View, side: str, draft: Draft) -> Iterator[Choice]:
    exits = tuple(
        Option(value, Msg(f"clash-choice-withdraw-{label}"))
        for value, label in ((False, "no"), (True, "after"), ("now", "now"))
        if withdrawal_bar(rules, view, side, value) is None
    )
    if len(exits) > 1:
        yield Choice("withdraw", Msg("clash-choice-withdraw"), "option", exits, optional=True)
    army = view.army(side)
    if draft.get("withdraw") != "now":
        fit = {id_: unit for id_, unit in army.items() if unit.can_fight}
        yield from _listing("commit", fit, draft, room_for(view, side))
        leaders = [id_ for id_, leader in view.leaders.items() if leader.side == side]
        yield from _checks(rules, view, leaders)
    yield from _listing("losses", _catchable(army), draft)
    answers = (Option(True, Msg("clash-choice-yes")), Option(False, Msg("clash-choice-no")))
    yield Choice("pursue", Msg("clash-choice-pursue"), "option", answers, optional=True)
    if draft.get("pursue") is not False:
        yield from _listing("catch", _catchable(view.army(view.enemy_of(side))), draft)


def _catchable(army: dict[str, UnitView]) -> dict[str, UnitView]:
    return {id_: unit for id_, unit in army.items() if unit.status not in ("destroyed", "absent")}


def _listing(
    key: str, units: dict[str, UnitView], draft: Draft, longest: int | None = None
) -> Iterator[Choice]:
    """One unit after another, until a field is skipped."""
    left = dict(units)
    for index in count():
        if not left or index == longest:
            return
        options = tuple(
            Option(id_, unit.name, None if unit.br is None else Msg("clash-rating", br=unit.br))
            for id_, unit in left.items()
        )
        prompt = Msg(f"clash-choice-{key}-more" if index else f"clash-choice-{key}")
        yield Choice(f"{key}.{index}", prompt, "unit", options, optional=True)
        if left.pop(str(draft.get(f"{key}.{index}") or ""), None) is None:
            return


def _checks(rules: Rules, view: View, leaders: list[str]) -> Iterator[Choice]:
    for id_ in leaders:
        leader = view.leaders.get(id_)
        if leader is None or not leader.can_check or leader.sheet is None:
            continue
        options = tuple(
            Option(
                skill,
                skill_name(skill),
                Msg("clash-odds", dice=leader.sheet.pool(skill, deed.figure), need=deed.successes),
            )
            for skill, deed in rules.deeds.items()
        )
        prompt = Msg("clash-choice-check", leader=leader.name)
        yield Choice(f"checks.{id_}", prompt, "option", options, optional=True)
