"""Leaders change posts during a battle."""

import pytest

from tests.support import play, report, result
from tests.systems.field.battles import FAR, Fight, fault, turn
from tests.systems.field.test_bot import offered
from voevoda.language.translator import Translator


def host(general="oleg", petr="unit: a1"):
    """Oleg keeps the left for himself, ivan commands the right, and petr is an officer."""
    leaders = f"oleg: {{unit: a0}}, ivan: {{unit: b0, wit: 6}}, petr: {{{petr}}}"
    return [
        *(f"{name}{n}: militia {n},{row} s" for row, name in enumerate("ab") for n in range(3)),
        f"{{general: {general}, leaders: {{{leaders}}}}}",
        "{divisions: {left: [a0, a1, a2], right: {commander: ivan, units: [b0, b1, b2]}}}",
    ]


def posts(fight):
    army = fight.state["sides"]["north"]
    return army["general"], *(division["commander"] for division in army["divisions"].values())


def test_a_commander_takes_the_empty_seat_and_pays_as_the_general_from_the_next_turn():
    fight = Fight(host("null"), FAR, turn("{ivan: {post: general}, a2: hold}"))
    assert (posts(fight), fight["ivan"]["spent"]) == (("ivan", None, None), 0)
    fight.game.submit("north", {"a2": "hold", "b1": "hold"})
    fight.game.turn()
    # Two divisions, and two units within his zone of 2.
    assert fight["ivan"]["spent"] == 4
    assert fight.all("initiative", "by")[-1] == "general"
    assert fight.all("post_taken", "post", viewer="south") == ["general"]


@pytest.mark.parametrize(
    ("orders", "after"),
    [
        ("{oleg: {post: officer}}", (None, None, "ivan")),
        ("{ivan: {post: officer}}", ("oleg", None, None)),
        ("{ivan: {post: general}, oleg: {post: commander}}", ("ivan", "oleg", None)),
        ("{petr: {join: b1, post: commander}, ivan: {post: officer}}", ("oleg", None, "petr")),
        ("{ivan: {join: a1, post: commander}}", ("oleg", "ivan", None)),
    ],
)
def test_posts_are_left_before_they_are_taken(orders, after):
    fight = Fight(host(), FAR, turn(orders))
    assert (posts(fight), fight.lapses) == (after, {})
    assert "morale_stage" not in {event["kind"] for event in result(fight.game)["events"]}
    assert play(
        fight.game.position.system.survivors(fight.game.position.state) | {"rules": "field"}
    )


@pytest.mark.parametrize(
    ("petr", "orders", "lapses"),
    [
        ("unit: a1", {"petr": {"post": "general"}}, {"petr": "post_taken"}),
        ("unit: b1", {"petr": {"post": "commander"}}, {"petr": "post_taken"}),
        ("unit: a1", {"petr": {"post": "commander"}}, {"petr": "generals_own"}),
        (
            "unit: b1",
            {"petr": {"post": "commander"}, "ivan": {"post": "general"}},
            {"petr": "post_taken", "ivan": "post_taken"},
        ),
    ],
)
def test_a_post_that_cannot_be_taken_is_warned_of_and_lapses(petr, orders, lapses):
    fight = Fight(host(petr=petr), FAR)
    warnings = fight.game.submit("north", orders)
    assert [warning.message.key for warning in warnings] == ["field-warning-post"] * len(lapses)
    fight.game.turn()
    assert (posts(fight), fight.lapses) == (("oleg", None, "ivan"), lapses)
    assert fight.all("lapsed", viewer="south") == []


@pytest.mark.parametrize(("charisma", "general"), [(1, None), (2, "petr")])
def test_a_general_needs_leadership_for_every_division(charisma, general):
    army = host("null", f"unit: a1, charisma: {charisma}")
    assert posts(Fight(army, FAR, turn("{petr: {post: general}}")))[0] == general


def test_an_heir_takes_over_in_the_turn_when_the_general_falls():
    # The army still rolls, with half of the new general's grit: 9 - 2 + 2 is steady.
    orders = turn("{petr: {post: general}}", dice="a2.morale: [4, 5]")
    orders["gm"] = [{"leader": "oleg", "status": "out"}]
    fight = Fight(host(petr="unit: a1, grit: 4"), FAR, orders)
    verdicts = {event["unit"]: event["verdict"] for event in fight.all("morale_rolled")}
    assert (posts(fight)[0], verdicts["a2"]) == ("petr", "steady")


def test_a_commander_who_returns_cannot_leave_the_general_without_troops():
    out, back = (f"[{{leader: ivan, status: {s}, now: true}}]" for s in ("out", "active"))
    fight = Fight(host(), FAR, turn("{petr: {post: commander}}", gm=out), turn(gm=back))
    assert posts(fight) == ("oleg", "petr", None)


def test_a_leader_who_fails_to_reach_a_division_takes_no_other():
    army = host(petr="unit: a0, perception: 1")
    fight = Fight(army, FAR, turn("{petr: {join: b2, post: commander}, ivan: {post: officer}}"))
    assert (posts(fight), fight.lapses) == (("oleg", None, None), {"petr": "outside_zone"})


def test_an_army_with_no_divisions_has_no_commanders():
    army = ["a: militia 0,0 s", "{leaders: {oleg: {unit: a}}}"]
    assert fault(army, FAR, turn("{oleg: {post: commander}}")) == "field-lapsed-no_division"
    assert offered(Fight(army, FAR), "oleg", check=None) == ("post", ["general"])


@pytest.mark.parametrize(
    "words",
    [
        "oleg: сдать командование\nivan: принять командование армией",
        "oleg: step down\nivan: take command of the army",
    ],
)
def test_a_change_of_post_in_words(words):
    fight = Fight(host(), FAR)
    fight.game.submit("north", words)
    fight.game.turn()
    assert posts(fight) == ("ivan", None, None)
    assert "ivan принимает командование армией" in report(fight.game, "public", "ru")


def test_the_warning_of_a_taken_post_calls_the_leader_by_his_name():
    fight = Fight(host(petr="unit: a1, name: Пётр"), FAR)
    [told] = fight.game.submit("north", {"petr": {"post": "general"}})
    assert Translator("ru")(told.message).startswith("Пётр: сменить должность нельзя")
