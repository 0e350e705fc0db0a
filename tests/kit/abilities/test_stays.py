"""Newcomers and turncoats who are with a side only for a time."""

import pytest

from tests.generic.games import unscripted
from tests.generic.random_rules import SYSTEMS, Generator
from tests.kit.abilities.battles import Battle
from tests.support import play, report
from voevoda.kit.abilities.system import NO_DICE


def charm(*rules):
    """Each rule is an event's round, side and further keys."""
    events = (
        f"charm{at}: {{when: {{round: {round_}}}, to: d, do: {{change_side: {side}}}, {more}}}"
        for at, (round_, side, more) in enumerate(rules)
    )
    return Battle(more=f"events: {{{', '.join(events)}}}")


@pytest.mark.parametrize(
    ("rules", "sides"),
    [
        ([(1, "north", "for: 2")], "snsss"),
        ([(1, "north", "for: 3"), (2, "south", "for: 1")], "snsss"),
        ([(1, "north", "for: 3"), (2, "south", ""), (3, "north", "")], "snsnn"),
        ([(1, "north", ""), (2, "south", "for: 2")], "snsnn"),
    ],
)
def test_a_turncoat_goes_back_to_the_side_that_it_belongs_to(rules, sides):
    assert "".join(side[0] for side in charm(*rules).over_turns("d", "side", 4)) == sides


def test_removing_the_rule_ends_the_stay_at_once():
    battle = Battle(
        "charm: {when: {round: 1}, to: d, do: convert, for: 5},"
        "dispel: {when: {round: 2}, to: d, do: {remove: charm}}",
        a="traits: charm",
        b="traits: dispel",
    )
    assert battle.over_turns("d", "side", 2) == ["south", "north", "south"]


def test_a_post_tells_how_long_a_newcomer_stays():
    rule = "elemental: {name: Дух, when: {round: 1}, do: {summon: giant}, for: 3}"
    text = report(Battle(rule, "", a="traits: elemental").game, language="ru")
    assert "появляется подкрепление «великан» на 3 раунда" in text
    assert "«Дух» (ещё 2 раунда)" in text


def world_of(game):
    return game.position.system.engine(game.position.state, NO_DICE).world


@pytest.mark.parametrize("system", SYSTEMS)
def test_stays_end_in_every_system(system):
    scenario = unscripted(system)
    known = Generator(scenario, None)
    kind = (known.words.fighters or known.words.kinds)[0]
    turncoat = list(known.world.groups()[kind])[-1]
    home = known.world.side_of(turncoat)
    host = next(side for side in scenario["sides"] if side != home)
    sheet = known.sheets[1 if len(known.sheets) > 2 else 0]
    do = [{"summon": sheet, "side": home}, {"change_side": host, "to": turncoat}]
    game = play(scenario | {"in_force": [{"do": do, "for": 1}]})
    (newcomer,) = set(world_of(game).groups()[kind]) - set(known.ids)
    assert world_of(game).side_of(turncoat) == host
    while world_of(game).round == 1 and world_of(game).is_present(newcomer):
        game.turn()
    assert not world_of(game).is_present(newcomer)
    assert world_of(game).side_of(turncoat) == home
