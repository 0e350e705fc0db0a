"""A crowd: the indexes that keep its turn short, and its picture."""

import pytest

from voevoda.core.viewers import GM
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.show.picture import draw
from voevoda.systems.duel.state import Fight, Fighter
from voevoda.systems.duel.view import view_of


def arena_with(**positions):
    """Ivan, whose reach is the longest, against all the others."""
    fighters = {
        id_: Fighter(id=id_, name=id_, side="north" if id_ == "ivan" else "south", position=at)
        for id_, at in positions.items()
    }
    fighters["ivan"].modifiers = {"reach": 8}
    return Arena(Rules(), Fight(sides={"north": "", "south": ""}, fighters=fighters))


@pytest.mark.parametrize("at", [-5.1, -0.1, 0, 0.9, 4.9, 5])
@pytest.mark.parametrize("way", [-1, 1])
def test_the_first_foe_within_reach_is_found_on_any_stretch(at, way):
    arena = arena_with(ivan=at, far=at + 4.1 * way, first=at + 4 * way, nearest=at)
    assert arena.default_target(arena.fighters["ivan"]) == "first"


def test_a_foe_is_found_where_he_has_moved_to():
    arena = arena_with(ivan=0, oleg=50, petr=90)
    assert arena.default_target(arena.fighters["ivan"]) == "oleg"
    arena.place(arena.fighters["petr"], 2)
    assert arena.default_target(arena.fighters["ivan"]) == "petr"


def test_a_crowd_is_not_drawn_as_a_strip():
    arena = arena_with(ivan=0, **{f"foe{number}": number for number in range(48)})
    scene = draw(arena.rules, view_of(arena.rules, arena.fight, GM, {}), [])
    assert scene.height < 2 * scene.width


def test_bouts_are_found_from_their_opening_to_their_end():
    arena = arena_with(ivan=0, oleg=0, petr=0)
    ivan, oleg, petr = arena.fighters.values()
    arena.open_bout(petr, ivan)
    arena.open_bout(ivan, oleg)
    assert [bout.foe_of("ivan") for bout in arena.bouts("ivan")] == ["petr", "oleg"]
    assert arena.bout("oleg", "ivan") is arena.bout("ivan", "oleg") is arena.fight.bouts[1]
    petr.status = "dead"
    arena.prune_bouts()
    assert list(arena.bouts("ivan")) == arena.fight.bouts == [arena.bout("ivan", "oleg")]
    assert arena.bout("ivan", "petr") is None
