"""What rules do, whatever the system."""

import pytest

from tests.kit.abilities.battles import BLOW, Battle, scenario
from tests.support import data, events, play, refused, report, result
from voevoda.kit.abilities.play import engine
from voevoda.kit.abilities.world import World
from voevoda.odds import api
from voevoda.referee.bots import default_bot
from voevoda.systems.skirmish.abilities.world import Field


@pytest.mark.parametrize(
    ("modifier", "attack"),
    [
        ("+3", 8),
        ("-1", 4),
        ("x1.5", 7),
        ("+50%", 7),
        ("{times: 0.5}", 2),
        ("'=1'", 1),
        ("{set: {of: defence}}", 2),
        ("{of: hp, per: 4}", 7),
        ("{of: hp, times: 0.25, rounded: up}", 8),
        ("{for_each: enemies, times: -1}", 3),
        ("{for_each: everyone, at_most: 3}", 8),
        ("{of: attack, whose: {enemies_within: 1}}", 7),
    ],
)
def test_a_modifier(modifier, attack):
    battle = Battle(f"x: {{do: {{attack: {modifier}}}}}", "", "", a="attack: 5, traits: x")
    assert battle["a"]["attack"] == attack


def test_modifiers_set_then_add_then_multiply_and_are_named_in_the_sum():
    rules = "x: {do: {attack: x2}}, y: {name: Zeal, do: {attack: +1}}, z: {do: {attack: '=4'}}"
    battle = Battle(rules, BLOW, a="traits: [x, y, z]")
    assert "attack 2 + z 2 + Zeal 1 + x 5 + die 3 = 13" in " ".join(report(battle.game).split())


def test_an_aura_ends_with_its_holder():
    rules = "x: {to: {enemies_within: 1}, do: {defence: -1}}"
    assert Battle(rules, b="traits: x, hp: 1")["a"]["defence"] == 1
    assert Battle(rules, BLOW, b="traits: x, hp: 1")["a"]["defence"] == 2


def test_a_rule_that_is_always_on_does_not_feed_on_itself():
    battle = Battle("x: {if: {attack: {below: 3}}, do: {attack: +5}}", a="traits: x")
    assert battle.over_turns("a", "attack", 2) == [7, 7, 7]


def test_an_aura_can_give_an_ability():
    rules = "x: {to: friends, do: {status: y}}, y: {do: {attack: +1}}"
    assert Battle(rules, "", a="traits: x").all("attack") == [2, 2, 3, 2]


@pytest.mark.parametrize(
    ("to", "hurt"),
    [
        ("self", "a"),
        ("friends", "c"),
        ("enemies", "bd"),
        ("everyone", "abcd"),
        ("d", "d"),
        ("[self, d]", "ad"),
        ("{within: 3}", "bc"),
        ("{within: 0, around: [8, 8]}", "d"),
        ("{friends_within: 3, around: b}", "a"),
        ("{enemy: true, nearest: 1}", "b"),
        ("{side: south, highest: mobility}", "d"),
        ("{side: south, at_least: 3}", ""),
        ("{not: {is: [self, b]}}", "cd"),
        ("{some: {enemies_within: 1}}", "ab"),
        ("{any: {mobility: 3, at: [0, 0]}}", "cd"),
    ],
)
def test_whom_a_rule_touches(to, hurt):
    rules = f"x: {{when: round_end, to: {to}, do: {{damage: 1}}}}"
    battle = Battle(rules, "", a="traits: x", d="mobility: 3")
    assert battle.all("hp") == [9 if id_ in hurt else 10 for id_ in "abcd"]


@pytest.mark.parametrize(
    ("when", "limits", "hp"),
    [
        ("round_start", "", [10, 9, 8, 7, 6]),
        ("battle_start", "", [9, 9, 9, 9, 9]),
        ("{round: 2}", "", [10, 10, 9, 9, 9]),
        ("{round: 2-3}", "", [10, 10, 9, 8, 8]),
        ("{round: [1, 4]}", "", [10, 9, 9, 9, 8]),
        ("{round: {every: 2}}", "", [10, 10, 9, 9, 8]),
        ("round_end", "uses: 2", [10, 9, 8, 8, 8]),
        ("round_start", "recharge: 1", [10, 9, 9, 8, 8]),
        ("[round_start, round_end]", "recharge: 0", [10, 9, 8, 7, 6]),
        ("{round: 1}", "after: 2", [10, 10, 10, 9, 9]),
        ("round_end", "if: {hp: {above: 80%}}", [10, 9, 8, 8, 8]),
    ],
)
def test_when_a_rule_fires(when, limits, hp):
    battle = Battle(f"x: {{when: {when}, do: {{damage: 1}}, {limits}}}", a="traits: x")
    assert battle.over_turns("a", "hp", 4) == hp


@pytest.mark.parametrize("tick", ["round_start", "round_end"])
def test_a_status_laid_in_the_midst_of_a_round_ticks_once_for_each_whole_round(tick):
    rules = "x: {when: hits, to: other, do: {status: y}, for: 2}"
    rules += f", y: {{when: {tick}, do: {{damage: 1}}}}"
    assert Battle(rules, BLOW, a="traits: x").over_turns("b", "hp", 3) == [8, 7, 6, 6]


@pytest.mark.parametrize(
    ("when", "rounds", "attack"),
    [
        ("{round: 1}", 1, [2, 2, 2]),
        ("{round: 1}", 2, [3, 2, 2]),
        ("hurt", 0, [2, 2, 2]),
        ("hurt", 1, [3, 2, 2]),
        ("hurt", 2, [3, 3, 2]),
    ],
)
def test_how_long_a_modifier_lasts(when, rounds, attack):
    battle = Battle(f"x: {{when: {when}, do: {{attack: +1}}, for: {rounds}}}", BLOW, b="traits: x")
    assert battle.over_turns("b", "attack", 2) == attack


def test_what_is_added_for_good_adds_up_and_what_is_timed_is_renewed():
    rules = "x: {when: round_end, do: [{attack: +1}, {defence: +1, for: 3}]}"
    battle = Battle(rules, "", "", "", a="traits: x")
    assert (battle["a"]["attack"], battle["a"]["defence"]) == (5, 3)


def test_a_status_can_be_removed_or_resisted():
    rules = (
        "y: {do: {attack: -1}}, ward: {do: {immune: y}}, cure: {when: {round: 2}, do: {remove: y}}"
    )
    curse = "events: {curse: {when: {round: 1}, to: everyone, do: {status: y}}}"
    sheets = {"a": "traits: ward", "b": "traits: cure"}
    assert Battle(rules, "", more=curse, **sheets).all("attack") == [2, 1, 1, 1]
    assert Battle(rules, "", "", more=curse, **sheets).all("attack") == [2, 2, 1, 1]


@pytest.mark.parametrize(
    ("attacker", "target", "hp"),
    [
        ("{}", "{}", 8),
        ("{when: attacks, do: {attack: +2}}", "{}", 6),
        ("{when: attacks, to: other, do: {defence: -1}}", "{}", 7),
        ("{}", "{when: attacked, do: {defence: +1}}", 9),
        ("{when: hits, do: {harm: x3}}", "{when: hurt, do: {harm: -1}}", 7),
        ("{do: {deals: fire}}", "{do: {immune: fire}}", 10),
        ("{do: {deals: cold}}", "{do: {immune: fire}}", 8),
        ("{}", "{do: {immune: melee}}", 10),
        ("{do: {deals: fire}}", "{when: hurt, if: {with: fire}, do: {harm: x2}}", 6),
        ("{}", "{when: hurt, if: {harm: {at_most: 2}}, do: {harm: '=0'}}", 10),
        ("{when: hits, to: other, after: 1, do: {damage: {of: harm}}}", "{}", 6),
    ],
)
def test_a_blow(attacker, target, hp):
    battle = Battle(f"x: {attacker}, y: {target}", BLOW, "", a="traits: x", b="traits: y")
    assert battle.all("hp")[:2] == [10, hp]
    assert battle.all("attack") == battle.all("defence") == [2] * 4


def test_a_holder_can_watch_what_befalls_others():
    rules = "x: {when: {dies: enemy}, do: {attack: +1}}, y: {when: {hurt: friend}, do: {harm: -1}}"
    assert Battle(rules, BLOW, b="hp: 1", c="traits: x", d="traits: x").all("attack") == [
        2,
        2,
        3,
        2,
    ]
    assert Battle(rules, BLOW, d="traits: y")["b"]["hp"] == 9


def test_counters_count():
    rules = """x: {when: round_end, do: [{counter: {heat: +1}},
        {if: {counter: {heat: 2}}, damage: {counter: heat}, counter: {spare: +1}}]}"""
    assert Battle(rules, a="traits: x").over_turns("a", "hp", 3) == [10, 10, 8, 8]


@pytest.mark.parametrize(("face", "hp"), [(1, 7), (2, 10)])
def test_chances_and_amounts_are_the_games_dice(face, hp):
    rules = "x: {when: round_end, if: {chance: 1/3}, do: {damage: 1d4}}"
    battle = Battle(rules, f"{{dice: {{x.a: [{face}, 3]}}}}", a="traits: x")
    assert battle["a"]["hp"] == hp
    assert result(battle.game)["rolls"][0]["name"] == "x.a"


def test_a_poor_roll_is_made_again_as_often_as_the_rule_allows():
    turn = "{orders: {north: {a: {attack: b}}}, dice: {a.attack: [2, 5], b.defence: [1]}}"
    battle = Battle("x: {do: {reroll: attack}, uses: 1}", turn, turn, a="traits: x")
    assert [blow["faces"][0] for blow in events(battle.game, "blow")] == [[5], [2]]
    assert [event["faces"] for event in events(battle.game, "rule_rerolled")] == [[[2]]]


def test_rules_fire_by_priority_and_then_by_name():
    def order(priority):
        rules = f"z: {{when: round_end, do: {{say: z}}, {priority}}}"
        rules += ", m: {when: round_end, do: {say: m}}"
        return Battle(rules, "", a="traits: [z, m]").fired()

    assert (order(""), order("priority: 1")) == (["m", "z"], ["z", "m"])


def test_a_rule_that_would_do_nothing_neither_fires_nor_is_spent():
    battle = Battle("x: {when: round_end, do: {heal: 1}, uses: 1}", "", BLOW, b="traits: x")
    assert (battle["b"]["hp"], battle.fired()) == (9, ["x"])


def test_a_chain_that_has_no_end_is_refused_by_name_and_loses_nothing(monkeypatch):
    monkeypatch.setattr(engine, "MAX_FIRINGS", 50)
    slime = "{template: infantry, traits: [split, melt]}"
    rules = f"split: {{when: dies, do: {{summon: {slime}}}}}, melt: {{when: arrives, do: die}}"
    battle = Battle(rules, b="hp: 1, traits: split")
    battle.game.submit("north", {"a": {"attack": "b"}})
    assert refused(battle.game.turn) == ["ability-fault-endless"]
    assert battle["b"]["hp"] == 1


def test_doubling_stays_within_what_a_game_can_store():
    battle = Battle(
        "x: {when: round_end, do: {attack: {of: attack, times: 1000}}}", *[""] * 5, a="traits: x"
    )
    assert battle["a"]["attack"] == 1_000_002


# Ordered abilities

BOLT = "bolt: {when: ordered, target: enemy, range: 3, do: {damage: 4}, cost: {morale: 2}, uses: 1}"


def test_an_ordered_ability_has_its_form_words_cost_and_limit():
    game = Battle(BOLT, a="traits: bolt").game
    position = game.position
    view = position.view(position.viewer("north"))
    assert list(position.system.instances(view, "north", "a")["Use"]) == [
        {"use": [{"name": "bolt", "target": "b"}]}
    ]
    assert refused(game.submit, "north", "a: use bolt on d") == ["ability-fault-range"]
    assert refused(game.submit, "north", "a: use bolt on c") == ["ability-fault-target"]
    assert refused(game.submit, "north", data("{c: {use: bolt}}")) == ["ability-fault-not-held"]
    game.submit("north", "a: use bolt on b")
    game.turn()
    assert result(game)["state"]["units"]["b"]["hp"] == 6
    assert refused(game.submit, "north", "a: use bolt on b") == ["ability-fault-spent"]
    poor = Battle(BOLT, a="traits: bolt, morale: 1").game
    assert refused(poor.submit, "north", "a: use bolt on b") == ["ability-fault-cost"]


def test_an_order_whose_user_has_fallen_first_lapses():
    orders = "{orders: {north: 'a: use bolt on b', south: 'b: use bolt on a'}}"
    battle = Battle(BOLT, orders, a="traits: bolt", b="traits: bolt, hp: 4")
    assert battle["a"]["hp"] == 10
    assert [event["why"] for event in events(battle.game, "rule_failed", "south")] == ["lapsed"]


@pytest.mark.parametrize(("effect", "is_used"), [("{damage: 6}", True), ("{heal: 6}", False)])
def test_the_default_bot_uses_an_ability_only_if_it_pays(effect, is_used):
    rules = f"x: {{when: ordered, target: enemy, do: {effect}}}"
    battle = Battle(rules, c="traits: x", d="wounds: 5", b="wounds: 2")
    battle.game.turn(bot=default_bot)
    assert battle.fired() == ["x"] * is_used


def test_exact_odds_obey_a_rule_that_the_fast_path_cannot_model():
    def chance(rules):
        duel = scenario(rules, a="hp: 3, traits: x", b="hp: 3", more="house_rules: {max_rounds: 3}")
        del duel["sides"]["north"]["units"]["c"], duel["sides"]["south"]["units"]["d"]
        odds = api.battle_odds(api.ScenarioSubject(duel), api.Effort(method="exact"))
        return odds.win["north"]

    assert chance("x: {}") < 0.5
    assert chance("x: {when: round_start, to: enemies, if: {chance: 1/2}, do: die}") > 0.6
    assert chance("x: {do: {immune: melee}}") == pytest.approx(1)


# The GM's part


def test_an_entry_adds_a_rule_and_replaces_a_slot_whole():
    change = "{gm: [{house_rules: {abilities: {x: {do: {defence: +2}}}}}]}"
    battle = Battle("x: {do: {attack: +1}}", change, a="traits: x")
    assert (battle["a"]["attack"], battle["a"]["defence"]) == (2, 4)
    battle.game.enter(data("{house_rules: {events: {y: {to: {side: south}, do: {attack: -1}}}}}"))
    assert battle.all("attack") == [2, 1, 2, 1]
    stray = data("{house_rules: {events: {z: {to: nobody, do: {attack: -1}}}}}")
    assert refused(battle.game.enter, stray) == ["fault-unknown-id"]


def test_a_game_moves_in_with_what_is_in_force():
    more = "turn: 5, in_force: [{to: a, do: {status: x}, for: 2}, {to: b, do: {attack: +1}}]"
    battle = Battle("x: {when: round_end, do: {damage: {of: round}}}", more=more, a="hp: 20")
    assert battle.over_turns("a", "hp", 3) == [20, 15, 9, 9]
    assert battle["b"]["attack"] == 3


def test_a_rule_can_make_the_gms_entries():
    steps = "[{entry: {house_rules: {min_damage: 3}}}, {result: south, if: {round: 2}}]"
    battle = Battle("", "", more=f"events: {{x: {{when: round_end, do: {steps}}}}}")
    assert (battle.game.position.system.rules.min_damage, battle.game.position.outcome) == (3, None)
    battle.game.turn()
    assert battle.game.position.outcome.winners == ("south",)


@pytest.mark.parametrize(("face", "hp"), [(6, [10, 7]), (1, [8, 10])])
def test_a_checks_effects_are_in_the_words_of_rules(face, hp):
    check = f"check: a, dice: 1d6, target: 4, faces: [{face}]"
    turn = f"{{gm: [{{{check}, success: {{damage: 3, to: b}}, failure: {{урон: 2}}}}]}}"
    assert Battle("", turn).all("hp")[:2] == hp


def test_an_edit_gives_known_traits_only():
    game = play(scenario("x: {do: {attack: +1}}"))
    assert refused(game.edit, {"units.a.traits": ["y"]}, "why") == ["ability-fault-unknown"]
    forged = {"units.a.rule_state": {"laid": [{"rule": "x", "kind": "add", "name": "luck"}]}}
    assert refused(game.edit, forged, "why") == ["ability-fault-edit"]
    game.edit({"units.a.traits": ["x"]}, "why")
    assert result(game)["state"]["units"]["a"]["attack"] == 3


# Secrets


def test_a_secret_ability_is_known_to_its_side_and_to_others_once_it_acts():
    rules = "x: {secret: true, do: {defence: +1}}"
    before, after = (Battle(rules, *turns, b="traits: x", d="traits: x") for turns in ((), [BLOW]))
    assert before.state("south")["units"]["b"]["defence"] == 3
    for battle, seen in ((before, [([], 2), ([], 2)]), (after, [(["x"], 3), ([], 2)])):
        units = battle.state("north")["units"]
        assert [(units[id_]["traits"], units[id_]["defence"]) for id_ in "bd"] == seen


def test_a_trap_is_unseen_until_it_is_sprung_and_spares_its_owner():
    rules = "pit: {secret: true, when: moves, if: enemy, do: {damage: 3}, uses: 1}"
    pits = (f"{{zone: pit, at: {at}, side: south}}" for at in ([0, 1], [8, 7]))
    lay = f"in_force: [{{do: [{', '.join(pits)}]}}]"
    battle = Battle(rules, more=lay)
    assert (battle.state("north")["rule_state"], battle.fired("north")) == (None, [])
    assert len(battle.state("south")["rule_state"]["zones"]) == 2
    battle = Battle(
        rules, "{orders: {north: {c: {move: [0, 1]}}, south: {d: {move: [8, 7]}}}}", more=lay
    )
    assert (battle.all("hp")[2:], battle.fired("north")) == ([7, 10], ["pit"])
    assert battle.state("north")["rule_state"] is None
    assert len(battle.state("south")["rule_state"]["zones"]) == 1


def test_an_event_does_not_show_the_figures_of_its_newcomers():
    unit = "{name: Aid, attack: 77, defence: 2, hp: 7, mobility: 2, at: [4, 0], facing: s}"
    event = f"{{when: {{round: 1}}, do: {{bring_in: aid, side: north, unit: {unit}}}}}"
    battle = Battle("", "", more=f"house_rules: {{hidden_stats: true}}, events: {{x: {event}}}")
    assert battle.fired("south") == ["x"]
    assert "77" not in str(result(battle.game, "south")["events"])


def test_an_effect_works_once_on_the_piece_that_several_targets_pass_it_to(monkeypatch):
    monkeypatch.setattr(Field, "receivers", lambda world, id_, effect: ["d"])
    battle = Battle("x: {when: round_end, to: everyone, do: {damage: 1}}", "", a="traits: x")
    assert battle.all("hp") == [10, 10, 10, 9]


def test_a_rule_can_name_the_enemys_side():
    battle = Battle("x: {when: battle_start, to: enemy_side, do: {say: Boo}}", a="traits: x")
    assert [event["targets"] for event in events(battle.game, "rule_fired")] == [["south"]]


def test_a_system_can_say_who_answers_a_moment(monkeypatch):
    rules = "x: {when: attacks, do: {defence: +1}}"
    assert Battle(rules, BLOW, c="traits: x")["c"]["defence"] == 2
    monkeypatch.setattr(World, "party", lambda world, moment, subject: [subject, "c"])
    assert Battle(rules, BLOW, c="traits: x")["c"]["defence"] == 3


def test_all_who_share_a_moment_remember_it(monkeypatch):
    rules = "x: {when: round_end, if: {did: attacks}, do: {damage: 1}}"
    assert Battle(rules, BLOW, c="traits: x")["c"]["hp"] == 10
    monkeypatch.setattr(World, "party", lambda world, moment, subject: [subject, "c"])
    assert Battle(rules, BLOW, c="traits: x")["c"]["hp"] == 9


def test_a_system_can_keep_a_firing_from_those_who_see_the_piece(monkeypatch):
    monkeypatch.setattr(World, "witnesses", lambda world, rule, id_: ("north",))
    battle = Battle("x: {when: round_end, do: {defence: 1d3}}", "", a="traits: x")
    assert (battle.fired("north"), battle.fired("south")) == (["x"], [])
    assert events(battle.game, "rule_rolled", "south") == []


def test_a_ruling_can_give_a_reroll_that_no_rule_does():
    turn = "{orders: {north: {a: {attack: b}}}, dice: {a.attack: [1, 6], b.defence: [1]}}"
    battle = Battle("", turn, more="in_force: [{to: a, do: {reroll: attack}}]")
    assert battle["b"]["hp"] == 5
