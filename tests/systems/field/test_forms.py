"""What a form reaches, what draws a warning, and when an order is checked again."""

import pytest

from tests.support import data
from tests.systems.field.battles import FAR, Fight, turn
from voevoda.core.choices import assemble
from voevoda.core.dice.sampled import Sampled
from voevoda.core.viewers import side_viewer
from voevoda.systems.field.orders import Order

LED = [
    "a: bowmen 2,2 s",
    "b: militia 3,2 s",
    "{general: oleg, leaders: {oleg: {unit: a}, ivan: {unit: b}}}",
]
MORE = {"_more": True}


def warnings(fight, orders):
    return [fault.message.key for fault in fight.game.submit("north", data(orders))]


@pytest.mark.parametrize(
    "answers",
    [
        {**MORE, "move": "march", "path.0": [2, 3], "path.1": [2, 4], "face": "n"},
        {**MORE, "move": "march", "to": [2, 2], "face": "n"},
        {**MORE, "move": "march", "towards": "far", "face": "n", "repeat": True},
        {**MORE, "move": "march", "towards": "b", "stance": "ready"},
    ],
    ids=["a path", "a turn on the spot", "a facing after towards", "a friend as the goal"],
)
def test_the_form_reaches(answers):
    fight, draft = Fight(LED, FAR), {}
    position = fight.game.position
    view = position.view(side_viewer("north"))
    while choice := position.system.choices(view, "north", "a", draft):
        draft[choice.key] = answer = answers.get(choice.key)
        assert answer in [*(option.value for option in choice.options), *[None] * choice.optional]
    assert assemble(draft) == assemble(answers)
    assert fight.game.submit("north", {"a": assemble(draft)}) == []


@pytest.mark.parametrize(
    ("orders", "key"),
    [
        ("oleg: {join: a}", "field-warning-already-there"),
        ("oleg: {post: general}", "field-warning-own-post"),
        ("ivan: {post: officer}", "field-warning-own-post"),
    ],
)
def test_a_deed_that_changes_nothing_draws_a_warning(orders, key):
    assert warnings(Fight(LED, FAR), orders) == [key]


@pytest.mark.parametrize("actor", ["oleg", "north"])
def test_a_leader_or_an_army_may_be_told_to_wait(actor):
    assert warnings(Fight(LED, FAR), f"{actor}: wait") == []


@pytest.mark.parametrize(("ammo", "lapses"), [(1, {"e": "impossible"}), (2, {})])
def test_an_order_is_checked_again_if_its_unit_has_changed(ammo, lapses):
    """The bowmen stood ready, and have spent a volley on the enemy before their own order."""
    bows = f"e: bowmen 2,5 n stance: ready, ammo: {ammo}"
    orders = turn("{a: {move: march, to: [2, 3]}}", "{e: {shoot: a}}", "e.attack: [1, 1]")
    fight = Fight("a: heavy_infantry 2,2 s", bows, orders)
    assert fight.lapses == lapses
    assert fight.all("attacked", "unit") == ["e"] * ammo


@pytest.mark.parametrize(("formation", "lapses"), [("square", ["impossible"]), ("line", [])])
def test_a_standing_order_is_checked_again(formation, lapses):
    """It comes to the turn unchecked, and a square can't march."""
    position = Fight(f"a: heavy_infantry 2,2 s formation: {formation}", FAR).game.position
    standing = {"north": {"a": Order(move="march", towards="any", repeat=True)}}
    played = position.system.resolve(position.state, standing, Sampled(1))
    assert [event.why for event in played.events if event.kind == "lapsed"] == lapses
    assert (played.state.units["a"].at == (2, 2)) == bool(lapses)
