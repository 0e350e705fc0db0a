import pytest

from voevoda.core.story import Table
from voevoda.core.viewers import GM
from voevoda.odds import report
from voevoda.odds.intervals import share_interval
from voevoda.odds.order import ActorOdds, OrderOdds, Variant
from voevoda.odds.subjects import Caption


def test_variants_show_the_chances_in_which_they_differ():
    alike = tuple((mark, 0.9) for mark in "abcd")
    variants = (
        Variant("few", True, alike, 0, True),
        Variant("many", False, (*alike, ("kills", 0.3)), 0, True),
    )
    actors = {"ivan": ActorOdds("few", alike, variants)}
    odds = OrderOdds(Caption("", GM, {"ivan": "Ivan"}), actors, True, 10, 0.1, (), 2)
    *_, table = (part for part in report.parts(odds) if isinstance(part, Table))
    assert table.columns[3:] == ("kills", "a", "b", "c")


def test_an_interval_leaves_out_what_the_sample_has_disproved():
    assert share_interval(0.1, 10) == pytest.approx((0.0179, 0.4042), abs=1e-4)
