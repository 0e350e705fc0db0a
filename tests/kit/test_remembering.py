from voevoda.core.house_rules import HouseRules, option
from voevoda.kit.cache import cached_by_rules


class Rules(HouseRules):
    bonus: int = option(0)


def test_a_result_is_worked_out_once_and_never_serves_other_rules():
    asked = []

    @cached_by_rules
    def raised(rules, number):
        asked.append(number)
        return number + rules.bonus

    rules = Rules(bonus=1)
    assert [raised(rules, 5), raised(rules, 5), raised(rules, 6)] == [6, 6, 7]
    assert asked == [5, 6]
    # Rules that are dropped free their id for the next.
    assert [raised(Rules(bonus=bonus), 0) for bonus in range(30)] == [*range(30)]
