"""What a fighter's sheet and the GM's own rules add to his figures."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from voevoda.kit.cache import cached_by_rules
from voevoda.systems.duel.abilities.kinds import plain_bonuses
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.state import Fighter
from voevoda.systems.duel.tables.characters import BONUS_OF, Talent

_LARGEST_SHARE = 60  # of all rules together, in one figure
_Bought = tuple[tuple[str, int], ...]


class Gifts(NamedTuple):
    """What his school, talents, boons, banes and brain injury give him."""

    bonuses: Mapping[str, int]
    abilities: tuple[str, ...]  # those that are more than bonuses, and so take the engine
    marks: tuple[str, ...]  # all that a rule's `has` finds


_NO_GIFTS = Gifts({}, (), ())


def gifts_of(rules: Rules, fighter: Fighter) -> Gifts:
    if not (
        fighter.style or fighter.brain_injury or fighter.talents or fighter.boons or fighter.banes
    ):
        return _NO_GIFTS
    boons, banes = tuple(fighter.boons.items()), tuple(fighter.banes.items())
    return _gifts(rules, fighter.style, fighter.brain_injury, fighter.talents, boons, banes)


def rules_shares(fighter: Fighter) -> dict[str, int]:
    total: Counter[str] = Counter()
    for bonus in fighter.rule_state.bonuses if fighter.rule_state else ():
        total[BONUS_OF.get(bonus.figure, bonus.figure)] += int(bonus.by)
    return {key: max(-_LARGEST_SHARE, min(_LARGEST_SHARE, by)) for key, by in total.items()}


def added_up(*parts: Mapping[str, int]) -> dict[str, int]:
    total: dict[str, int] = {}
    for part in parts:
        total |= {key: total.get(key, 0) + by for key, by in part.items()}
    return total


@cached_by_rules
def _gifts(
    rules: Rules,
    style: str | None,
    injury: str | None,
    talents: tuple[str, ...],
    boons: _Bought,
    banes: _Bought,
) -> Gifts:
    rows: list[tuple[Talent, int]] = [(rules.talents[id_], 1) for id_ in dict.fromkeys(talents)]
    rows += [(rules.styles[style], 1)] if style else []
    rows += [(rules.brain_injuries[injury], 1)] if injury else []
    for bought, table in ((boons, rules.boons), (banes, rules.banes)):
        for id_, cost in bought:
            if row := table.get(id_):
                rows.append((row, sum(price <= cost for price in row.costs)))
    plain, parts = plain_bonuses(rules.book), list[Mapping[str, int]]()
    for gift, grade in rows:
        one_grade = added_up(*(plain.get(name, {}) for name in gift.abilities)) | gift.gives
        parts += [one_grade] * grade
    abilities = [name for gift, _ in rows for name in gift.abilities]
    return Gifts(
        added_up(*parts),
        tuple(name for name in abilities if name not in plain),
        (*talents, *dict(boons), *dict(banes), *abilities),
    )
