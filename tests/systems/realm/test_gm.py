"""Characters, tournaments, treaties, and the GM's word over the state."""

import pytest

from tests.support import data, events, refused, report
from tests.systems.realm.worlds import armies, start, state, turn


def after(entries, troops="", *changes, **rules):
    game = start(troops, *changes, **rules)
    game.enter(data(entries))
    return game


def health(game, id_):
    character = state(game)["characters"][id_]
    return character["hits"], character["status"]


@pytest.mark.parametrize(
    ("entries", "rules", "id_", "wanted"),
    [
        ("{hit: bob, by: ann}", {}, "bob", (2, "well")),
        ("{hit: bob, by: ann}", {"hits": 5}, "bob", (4, "well")),
        ("{hit: bob, by: ann, zone: groin}", {}, "bob", (3, "well")),
        ("{hit: bob, by: ann, count: 9}", {}, "bob", (0, "wounded")),
        ("{hit: asp, by: bob}", {"hits": 5}, "asp", (0, "wounded")),
        ("[{hit: bob, by: ann, count: 3}, {heal: bob}]", {}, "bob", (3, "well")),
        ("[{hit: bob, by: ann, count: 3}, {finish: bob, by: art}]", {}, "bob", (0, "dead")),
        ("{duel: [ann, bob], winner: bob}", {}, "ann", (0, "wounded")),
        ("{duel: [ann, bob], winner: bob}", {}, "bob", (3, "well")),
        ("{poison: bob, by: asp}", {"poison": "wounded"}, "bob", (0, "wounded")),
        ("{stealth: bob, by: asp}", {"poison": "wounded"}, "bob", (0, "dead")),
    ],
)
def test_harm_lasts_beyond_the_turn(entries, rules, id_, wanted):
    assert health(turn(after(entries, **rules)), id_) == wanted


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ("{hit: bob, by: asp}", "not-combatant"),
        ("{hit: bob, by: bob}", "named-twice"),
        ("{duel: [asp, bob], winner: bob}", "not-combatant"),
        ("{duel: [ann, bob], winner: art}", "not-in-duel"),
        ("[{hit: bob, by: ann, count: 3}, {hit: ann, by: bob}]", "wounded"),
        ("{finish: bob, by: ann}", "not-wounded"),
        ("{poison: bob, by: ann}", "is-combatant"),
        ("{stealth: bob, by: ann}", "is-combatant"),
        ("{knight: asp}", "not-combatant"),
        ("[{dead: bob}, {heal: bob}]", "dead"),
        ("{absent: nobody}", "no-character"),
        ("{appoint: asp, army: red2}", "not-combatant"),
        ("{appoint: ann, army: red2}", "commander-busy"),
        ("[{dead: art}, {appoint: art, army: red2}]", "dead"),
        ("{tournament: may, entrants: [ann, art]}", "not-approved"),
        ("{tournament: may, entrants: [ann, asp], approved: asp}", "not-combatant"),
        ("{tournament: may, entrants: [ann, ann]}", "named-twice"),
        ("{bout: may, winner: ann}", "no-tournament"),
        ("[{tournament: may, entrants: [ann, bob]}, {bout: may, winner: art}]", "no-bout"),
        (
            "[{tournament: may, entrants: [ann, bob]}, {dead: bob},"
            " {bout: may, winner: ann, kill: true}]",
            "walkover",
        ),
        ("[{ally: [red, green]}, {war: [green, red]}]", "allies-at-war"),
        ("{peace: [red, green]}", "no-war"),
        ("{war: [red, red]}", "two-houses"),
        ("{leave: red}", "no-alliance"),
    ],
)
def test_refused_entries(entries, fault):
    game = start("red1 1 ash ann, red2 1")
    assert refused(game.enter, data(entries)) == [f"realm-fault-{fault}"]


def test_the_bye_heads_the_next_round_and_winners_follow_in_pair_order():
    more = "sides: {green: {characters: {gus: {knight: true}}}}"
    opened = "{tournament: may, entrants: [ann, art, bob, bea, gus], approved: [art, bea]}"
    game = after(f"[{opened}, {{bout: may, winner: bea}}, {{bout: may, winner: art}}]", "", more)
    assert state(game, "public")["tournaments"]["may"]["pairs"] == [["gus", "art"]]
    assert events(game, "drawn", "public")[-1]["bye"] == "bea"


@pytest.mark.parametrize(("drops_out", "champion"), [(True, None), (False, "ann")])
def test_a_killer_is_dishonoured_whether_or_not_he_drops_out(drops_out, champion):
    entries = "[{tournament: may, entrants: [ann, bob]}, {bout: may, winner: ann, kill: true}]"
    game = after(entries, killer_drops_out=drops_out)
    assert state(game)["tournaments"]["may"]["champion"] == champion
    assert state(game)["characters"]["ann"]["dishonoured"]
    assert ("out of the lists" in report(game)) == drops_out


def test_an_alliance_joins_two_camps_and_their_wars_and_peace_ends_them():
    game = after("[{war: [green, blue]}, {ally: [green, red]}, {peace: [blue, green]}]")
    assert state(game)["sides"]["red"]["enemies"] == []
    game.enter(data("[{war: [blue, red]}]"))
    assert state(game)["sides"]["blue"]["enemies"] == ["green", "red"]
    game.enter(data("ally: [blue, green]"))
    red = state(game)["sides"]["red"]
    assert (red["allies"], red["enemies"]) == (["blue", "green"], [])


def test_a_modifier_counts_in_battle_only_and_is_lifted():
    fever = "{effect: Fever, target: red1, figure: strength, by: -3, turns: 1}"
    game = turn(after(fever, "red1 6 ford, blue1 4 ford"))
    assert state(game)["battles"]["ford"]["strength"]["red1"] == 3
    assert (armies(game)["red1"], state(game)["armies"]["red1"]["modifier"]) == ("3 ash", 0)


def test_a_loan_adds_gold_for_its_turns():
    game = after("{effect: Loan, target: red, figure: gold, by: 4, turns: 2}")
    gold = [state(game)["sides"]["red"]["gold"]]
    gold += [state(turn(game))["sides"]["red"]["gold"] for _ in range(2)]
    assert gold == [9, 9, 5]


def test_bringing_in_and_taking_out():
    game = after("{bring_in: gus, side: green, unit: {hits: 4}}", "blue1 2")
    game.enter(data("{bring_in: sellswords, side: green, unit: {strength: 9, commander: gus}}"))
    assert (armies(game)["sellswords"], health(game, "gus")) == ("9 cedar", (4, "well"))
    game.enter(data("[{take_out: sellswords}, {take_out: blue}, {take_out: gus}]"))
    assert armies(game) == {"blue1": "disbanded", "sellswords": "disbanded"}
    assert (state(game)["provinces"]["birch"]["owner"], health(game, "gus")) == (None, (0, "dead"))


def test_an_edit_brings_what_follows_from_it():
    game = start("red1 2, blue1 2")
    edits = {
        "armies.red1.strength": 0,
        "characters.bob.hits": 0,
        "provinces.ash.neighbours": ["marsh"],
    }
    game.edit(edits, "test")
    assert (armies(game)["red1"], health(game, "bob")) == ("destroyed", (0, "wounded"))
    assert state(game)["provinces"]["marsh"]["neighbours"] == ["ash", "ford"]


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("armies.red1.at", "moon", "realm-fault-no-province"),
        ("armies.red1.commander", "asp", "realm-fault-not-combatant"),
        ("armies.red1.strength", -1, "fault-want-at-least"),
        ("provinces.ash.owner", "nobody", "realm-fault-no-house"),
        ("relations.alliances", [["red", "blue"]], "realm-fault-allies-at-war"),
        ("sides.red.colour", "red", "fault-colour"),
    ],
)
def test_an_edit_that_cannot_be(path, value, fault):
    assert refused(start("red1 2").edit, {path: value}, "test") == [fault]
