import pytest

from tests.support import data, events, refused, report, result


def enter(game, text):
    return game.enter(data(text))


def units(game, viewer="gm"):
    return result(game, viewer)["state"]["units"]


def test_bringing_a_unit_in(game):
    enter(
        game,
        "{bring_in: aid, side: north, seat: masha,"
        " unit: {template: knights, at: [0, 0], facing: s}}",
    )
    assert units(game, "public")["aid"]["attack"] == 4
    assert game.submit("masha", {"aid": {"move": [0, 2]}}) == []
    game.turn()
    assert "Joining the battle: aid (north)." in report(game, "public", whole=False)


@pytest.mark.parametrize(
    "entry",
    [
        "{bring_in: viper, side: north, unit: {class: assassin, at: [0, 0], facing: s}}",
        "{effect: Cold, target: shade, figure: attack, by: -1, turns: 1}",
        "{take_out: shade}",
    ],
)
def test_an_entry_about_the_unseen_is_not_told_to_the_enemy(game, entry):
    before = result(game, "south")
    enter(game, entry)
    assert result(game, "south") == before
    assert result(game, "north")["events"]


def test_taking_a_unit_out(game):
    enter(game, "{take_out: blue}")
    game.turn()
    assert (units(game)["blue"]["status"], result(game)["winner"]) == ("fled", "north")


def test_players_come_go_and_hand_over(game):
    enter(game, "[{hand_over: masha, to: petya}, {player: olya, side: north, commands: [rose]}]")
    assert [order["status"] for order in result(game, "petya")["orders"]] == ["given"]
    assert refused(game.submit, "masha", {}) == ["fault-unknown-side"]
    assert refused(game.submit, "north", {"rose": "hold"}) == ["fault-other-seat"]
    enter(game, "{take_out: olya}")
    assert game.submit("north", {"rose": "hold"}) == []
    assert "masha → petya" in report(game, "public", "ru")


def test_a_modifier_lasts_its_turns(game):
    enter(game, "{effect: Rain, target: red, figure: Defense, by: -2, turns: 2}")
    seen = []
    for _ in range(3):
        seen.append(units(game)["red"]["defence"])
        game.turn()
    assert seen == [0, 0, 2]
    assert "Rain — red: защита −2 на 2 хода." in report(game, "public", "ru")
    assert [event["turn"] for event in events(game, "effect_lifted", "public")] == [2]


def test_a_house_rule_changes_from_the_next_turn(game):
    game.turn()
    enter(game, "{house_rules: {retaliation: false}}")
    game.submit("south", {"blue": {"attack": "red"}})
    game.turn()
    assert {blow["turn"] for blow in events(game, "blow") if blow["style"] == "retaliation"} == {1}
    assert "retaliation: false" in report(game, "public", whole=False)


@pytest.mark.parametrize(("verdict", "winner"), [("south", "south"), ("draw", None)])
def test_declaring_the_result(game, verdict, winner):
    game.enter({"result": verdict, "why": "Night fell."})
    assert (result(game)["over"], result(game)["winner"]) == (True, winner)
    assert "Night fell." in report(game, "public")
    assert refused(game.turn) == ["fault-game-over"]
    game.undo()
    assert not result(game)["over"]


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ("{bring_in: red, side: north, unit: {}}", "fault-id-taken"),
        (
            "{bring_in: aid, side: north, unit: {class: mage, at: [2, 3], facing: s}}",
            "skirmish-fault-taken",
        ),
        ("{effect: Rain, target: red, figure: magic, by: 1}", "fault-unknown-figure"),
        ("{house_rules: {retaliation: maybe}}", "fault-want-truth"),
        ("{player: olya, side: north, commands: [blue]}", "fault-not-your-side"),
        ("{hand_over: south, to: olya}", "fault-unknown-seat"),
        ("{effect: Plague, target: red, figure: hp, by: -60}", "skirmish-fault-deadly-effect"),
        ("{lift: Rain}", "fault-unknown-value"),
        ("{result: west}", "fault-unknown-side"),
        ("{takeoff: red}", "fault-unknown-entry"),
        ("rain", "fault-entry-shape"),
    ],
)
def test_one_bad_entry_refuses_the_whole_list(game, path, entry, fault):
    before = path.read_bytes()
    assert refused(enter, game, f"[{{take_out: rose}}, {entry}]") == [fault]
    assert path.read_bytes() == before


def test_an_edit_is_journalled_with_its_reason(game):
    game.edit({"state.units.blue.hp": 7, "units.blue.at": [5, 5]}, "A rockfall")
    assert (units(game)["blue"]["hp"], units(game)["blue"]["at"]) == (7, [5, 5])
    told = report(game, "public")
    assert "Reason: A rockfall" in told
    assert "blue, hit points: was 60, now 7" in told


def test_an_edit_of_a_secret_shows_only_its_reason(game):
    game.edit({"units.shade.hp": 1}, "An old wound")
    assert [event["kind"] for event in result(game, "south")["events"]] == ["edited"]
    assert "shade, hit points: was 4, now 1" in report(game, "north")


def test_what_follows_from_an_edit_follows(game):
    game.edit({"units.blue.hp": 0}, "Lightning")
    assert (units(game)["blue"]["status"], units(game)["blue"]["at"]) == ("dead", None)
    game.edit(
        {"units.blue.hp": 5, "units.blue.status": "active", "units.blue.at": [0, 0]}, "A miracle"
    )
    assert units(game)["blue"]["status"] == "active"


@pytest.mark.parametrize(
    ("path_", "value", "fault"),
    [
        ("units.bleu.hp", 1, "fault-unknown-key"),
        ("units.blue.hp.now", 1, "fault-unknown-key"),
        ("units.blue.hp", "many", "fault-want-whole"),
        ("units.blue.hp", True, "fault-want-number"),
        ("units.blue.hp", 61, "skirmish-fault-above-max"),
        ("units.blue.facing", "up", "fault-unknown-value"),
        ("units.blue.at", [2, 2], "skirmish-fault-taken"),
        ("units.blue.at", None, "skirmish-fault-needs-place"),
        ("units.blue.side", "west", "fault-unknown-side"),
        ("units.blue.attached_to", "nobody", "skirmish-fault-attachment"),
        ("units.blue.spellbook", ["zzz"], "fault-unknown-value"),
        ("units.blue.status", "unconscious", "fault-edit-derived"),
        ("units", {}, "fault-edit-removes"),
        ("map.size", [2, 12], "skirmish-fault-off-map"),
    ],
)
def test_a_bad_edit(game, path_, value, fault):
    assert set(refused(game.edit, {path_: value}, "why")) == {fault}


def test_an_order_that_an_edit_forbids_is_dropped_with_a_warning(game):
    warnings = game.edit({"units.red.attack": None}, "Disarmed")
    assert [(fault.message.key, fault.path) for fault in warnings] == [
        ("fault-order-dropped", ("north", "red"))
    ]
    game.undo()
    assert result(game, "masha")["orders"][0]["status"] == "given"


def test_undoing_an_edit_keeps_the_orders_that_came_after_it(game):
    game.edit({"units.blue.hp": 7}, "A slip")
    game.submit("north", {"rose": "hold"})
    game.undo()
    assert units(game)["blue"]["hp"] == 60
    assert result(game, "north")["orders"][0]["status"] == "holding"
    assert "undid an edit" in report(game, "public")


def test_a_modifier_is_lifted_by_name(game):
    enter(game, "[{effect: Rain, target: red, figure: attack, by: -2}, {lift: Rain}]")
    assert (units(game)["red"]["attack"], game.position.effects) == (3, ())


def test_a_modifier_whose_figure_is_gone_blocks_no_turn(game):
    enter(game, "{effect: Rain, target: rose, figure: attack, by: -2, turns: 1}")
    game.edit({"units.rose.attack": None}, "Disarmed")
    game.turn()
    assert game.position.effects == ()


def test_the_end_of_a_modifier_does_not_kill(game):
    enter(game, "{effect: Ale, target: rose, figure: hp, by: 5, turns: 1}")
    game.edit({"units.rose.hp": 2}, "A brawl")
    game.turn()
    assert [units(game)["rose"][key] for key in ("hp", "max_hp", "status")] == [1, 60, "active"]


def test_a_flight_that_the_gm_causes_is_told_and_can_end_the_battle(game):
    enter(game, "{effect: Terror, target: blue, figure: morale, by: -99}")
    game.turn()
    assert "blue: fled the field." in report(game, "public")
    assert (result(game)["winner"], result(game)["rolls"]) == ("north", [])


def test_a_standing_order_that_an_edit_forbids_is_dropped(game):
    game.submit("north", {"rose": {"attack": "blue", "repeat": True}})
    game.turn()
    warnings = game.edit({"units.rose.side": "south"}, "Treachery")
    assert [fault.message.key for fault in warnings] == ["fault-standing-dropped"]
    assert "standing" not in [order["status"] for order in result(game)["orders"]]


def test_a_hero_is_hidden_with_his_unit(game):
    enter(game, "{bring_in: ivan, side: north, unit: {class: warrior, attached_to: rose}}")
    game.edit({"units.rose.invisible": True}, "An ambush")
    assert list(units(game, "south")) == ["red", "blue"]
    assert "with rose" in report(game, "north")


@pytest.mark.parametrize("begun", [{"ask": True}, {"draft": True}])
def test_a_declared_result_ends_a_turn_under_way(game, begun):
    game.turn(**begun)
    enter(game, "{result: north}")
    assert (result(game, "public")["waiting"], game.head.drafting) == (False, False)


def test_a_house_rule_is_changed_however_it_was_spelt(game):
    enter(game, "[{house_rules: {Min Damage: 2}}, {house_rules: {min_damage: 3}}]")
    assert game.position.system.rules.min_damage == 3
