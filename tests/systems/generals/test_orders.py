"""What forms reach, and the faults of orders."""

import pytest

from tests.support import data, refused, result
from tests.systems.generals.battles import game
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import side_viewer
from voevoda.referee.forms import order_form
from voevoda.referee.player_report import build_report


def form(played, answers):
    return order_form(build_report(played, "a"), "a", "a", answers)


def fields(played, answers):
    return {choice.key: choice for choice, _ in form(played, answers).fields}


def values(choice):
    return [option.value for option in choice.options]


def test_a_form_disbands_and_hires_several_units():
    played = game("{at_base: true, units: {u: tank, v: tank, w: tank}}", distance=50)
    answers = data("""
    {move: camp, disband.0: w, disband.1: u, _more: true, hire.a_1.type: apc,
     hire.a_2.type: militia, hire.a_2.count: 2, hire.a_2.features.0: night,
     hire.a_2.carried_by: a_1}
    """)
    assert played.submit("a", form(played, answers).order) == []
    played.turn()
    units = result(played, "a")["state"]["units"]
    assert [id_ for id_, unit in units.items() if unit["status"] == "active"] == ["v", "a_1", "a_2"]
    assert [units["a_2"][key] for key in ("count", "features", "carried_by")] == [
        2,
        ["night"],
        "a_1",
    ]


def test_a_later_hire_has_the_room_that_disbanding_and_earlier_hires_leave():
    played = game("{limit: 50, units: {u: tank, v: tank}}", distance=50)
    answers = {"move": "camp", "hire.a_1.type": "tank", "hire.a_2.type": "tank"}
    assert fields(played, answers)["hire.a_2.count"].bounds == (1, 2)
    assert fields(played, answers | {"disband.0": "u"})["hire.a_2.count"].bounds == (1, 3)
    assert fields(played, answers | {"hire.a_1.count": 2})["hire.a_2.count"].bounds == (1, 1)


def test_a_type_that_fits_only_with_cheap_grades_is_offered_with_them():
    played = game("{limit: 6}", distance=50)
    asked = fields(played, {"move": "camp", "hire.a_1.type": "tank"})
    assert "frigate" not in values(asked["hire.a_1.type"])
    training = asked["hire.a_1.training"]
    assert (values(training), training.optional) == (["recruit"], False)


def test_a_hires_own_figure_counts_even_if_it_is_a_default():
    played = game("{limit: 5}", distance=50)
    assert refused(played.submit, "a", data("hire: {t: tank}")) == ["generals-fault-over-limit"]
    assert played.submit("a", data("hire: {t: {type: tank, limit: 1}}")) == []


def test_all_the_errors_in_the_hires_are_reported():
    order = data("hire: {a1: militia, u: {type: militia, equipment: good}}")
    faults = refused(game(distance=50).submit, "a", order)
    assert faults == ["generals-fault-id-taken", "generals-fault-locked"]


@pytest.mark.parametrize(
    ("side", "rules", "order", "warnings"),
    [
        ("{}", {}, "pursuit: hold", ["generals-fault-die-decides"]),
        ("{}", {"pursuit": "choice"}, "pursuit: hold", []),
        ("commander: {status: dead}", {}, "risk: 1", ["generals-fault-no-commander"]),
        ("commander: {status: wounded}", {}, "risk: 1", []),
        ("{}", {}, "{strategy: parley, accept_parley: true}", []),
    ],
)
def test_an_order_that_can_do_nothing_gets_a_warning(side, rules, order, warnings):
    faults = game(side, rules=rules).submit("a", data(order))
    assert [fault.message.key for fault in faults] == warnings


def test_the_bot_gives_no_risk_to_a_fallen_commander():
    position = game("commander: {status: dead}").position
    assert position.system.bot(position.view(side_viewer("a")), "a", Sampled(1))["a"].risk == 0
