import pytest

from tests.support import data, refused, report, result
from tests.systems.skirmish.battles import BLUE, CALM, FAR, RED, Fight, army, hero, unit
from voevoda.core.faults import Refusal
from voevoda.language.translator import Translator
from voevoda.referee.player_report import build_report
from voevoda.render.maps.game_map import map_of

MAGE = hero("mage", "mage", (2, 0))
SHADE = hero("shade", "assassin", (2, 2))


def cast(spell, target, dice=""):
    return f"mage: {{cast: {{name: {spell}, target: {target}}}}} | {dice}"


SURE = "mage.cast: 6, blue.save: 1"


@pytest.mark.parametrize(
    ("spell", "target", "stat", "value"),
    [
        ("bless", "red", "attack", 5), ("stone_skin", "red", "defence", 4),
        ("fear", "blue", "morale", 1), ("slow", "blue", "mobility", 1),
    ],
)  # fmt: skip
def test_lasting_spells_do_not_repeat(spell, target, stat, value):
    fight = Fight(army(MAGE, RED), BLUE, cast(spell, target, SURE), cast(spell, target, SURE))
    assert (fight[target][stat], fight.failures) == (value, [("mage", "already_affected")])


def test_hp_changes_repeat_and_grow_with_magic():
    strong = hero("mage", "mage", (2, 0), extra="magic: 5")
    assert Fight(strong, BLUE, *[cast("fire_bolt", "blue", SURE)] * 2)["blue"]["hp"] == 14


def test_slow_is_felt_from_the_next_round():
    mage, blue = (
        hero("mage", "mage", (2, 0), extra="mobility: 5"),
        unit("blue", (2, 3), "s", "mobility: 3"),
    )
    march = "blue: {move: [2, 11]}"
    assert Fight(mage, blue, f"{march}, {cast('slow', 'blue', SURE)}", march)["blue"]["at"] == [
        2,
        7,
    ]


def test_mobility_stays_at_least_one_but_modifiers_still_add_up():
    south = army(BLUE, hero("king", "ruler", (9, 9)))
    haste = "king: {command: {name: mobility, target: blue}}"
    assert Fight(MAGE, south, cast("slow", "blue", SURE), haste)["blue"]["mobility"] == 2


def test_heal_wakes_a_hero():
    north = army(MAGE, hero("ivan", "warrior", (2, 2), extra="wounds: 6"))
    assert Fight(north, FAR, cast("heal", "ivan")).figures("ivan", "hp status") == [2, "active"]


def test_a_fireball_has_one_roll_and_spares_no_friend():
    turn = cast("fireball", "blue", "mage.cast: 3, red.save: 1, blue.save: 6")
    fight = Fight(army(MAGE, RED), army(BLUE, FAR), turn)
    assert (fight["red"]["hp"], fight["blue"]["hp"]) == (18, 20)
    assert fight.rolls == ["mage.cast", "red.save", "blue.save"]


def test_spells_need_range_but_no_sight_or_facing_and_ignore_walls():
    more = "walls: {keep: {kind: fortress, at: [2, 3], side: south}}\n"
    more += "map: {terrain: {rock: [[2, 1]]}}"
    assert (
        Fight(hero("mage", "mage", (2, 0), "n"), BLUE, cast("fire_bolt", "blue", SURE), more=more)[
            "blue"
        ]["hp"]
        == 18
    )
    fight = Fight(MAGE, FAR, cast("fire_bolt", "far"))
    assert (fight["mage"]["at"], fight.rolls, fight.failures) == (
        [2, 0],
        [],
        [("mage", "out_of_reach")],
    )


def test_spells_take_two_points():
    turn = "mage: {move: [2, 1], cast: {name: fire_bolt, target: blue}}"
    assert Fight(MAGE, BLUE, turn).failures == [("mage", "no_points")]


@pytest.mark.parametrize(
    ("spell", "rolls"), [("fire_bolt", []), ("fear", ["mage.cast", "blue.save"])]
)
def test_immunity_stops_level_one_without_a_roll(spell, rolls):
    ward = "gleb: {command: {name: immunity, target: blue}}"
    assert (
        Fight(
            MAGE, army(BLUE, hero("gleb", "paladin", (9, 9))), f"{ward}, {cast(spell, 'blue')}"
        ).rolls
        == rolls
    )


def test_spells_per_battle():
    mage = hero("mage", "mage", (2, 0), extra="spells: 1")
    fight = (mage, BLUE, cast("fire_bolt", "blue"), cast("slow", "blue"))
    assert len(Fight(*fight).events("spell_cast")) == 2
    assert refused(Fight, *fight, rules="{spells_per: battle}") == ["skirmish-fault-spells"]


@pytest.mark.parametrize("extra", ["magic: 2", "spellbook: [heal]"])
def test_a_caster_knows_his_book_or_what_his_magic_allows(extra):
    mage = hero("mage", "mage", (2, 0), extra=extra)
    assert refused(Fight, mage, BLUE, cast("fireball", "blue")) == ["skirmish-fault-spell"]


def test_a_command_of_this_round_counts_for_casting():
    north = army(hero("mage", "mage", (2, 0), extra="magic: 2"), hero("elder", "mage", (9, 0)))
    turn = "elder: {command: {name: magic, target: mage}}, " + cast("fireball", "blue", SURE)
    assert Fight(north, BLUE, turn)["blue"]["hp"] == 18


def test_a_gm_adds_a_spell():
    rules = "{spells: {frost: {level: 2, range: 3, target: enemy, stat: attack, per_magic: -1}}}"
    assert Fight(MAGE, BLUE, cast("frost", "blue", SURE), rules=rules)["blue"]["attack"] == 0


def test_reveal_reaches_four_hexes():
    south = army(hero("near", "assassin", (2, 4)), hero("shade", "assassin", (2, 5)))
    assert list(Fight(MAGE, south, cast("reveal", "mage")).seen_by("north")) == ["mage", "near"]


def test_an_assassin_is_absent_from_all_that_the_enemy_gets():
    fight = Fight(SHADE, BLUE, "shade: {move: [3, 2], command: {name: weaken, target: blue}}")
    for viewer in ("south", "public"):
        shown = (
            str(result(fight.game, viewer)),
            report(fight.game, viewer),
            map_of(build_report(fight.game, viewer), "en"),
        )
        assert not any("shade" in text for text in shown)
        assert fight.events("commanded", viewer)[0]["hero"] is None
    assert "shade" in fight.seen_by("north")


def test_an_order_against_the_invisible_is_refused_as_an_unknown_id_is():
    def complaint(north):
        with pytest.raises(Refusal) as caught:
            Fight(north, BLUE).game.submit("south", data("{blue: {attack: shade}, shade: hold}"))
        return [Translator("en").fault(fault) for fault in caught.value.faults]

    assert complaint(army(SHADE, unit("red", (8, 8)))) == complaint(unit("red", (8, 8)))


@pytest.mark.parametrize(
    ("seer", "rules", "sees"),
    [
        ("class: paladin, level: 2, at: [9, 9], facing: n", "{}", True),
        ("class: ruler, level: 2, attached_to: blue", "{}", True),
        ("class: paladin, at: [9, 9], facing: n", "{}", False),
        ("class: paladin, at: [9, 9], facing: n", "{paladin_always_sees: true}", True),
        ("class: ruler, at: [9, 9], facing: n", "{paladin_always_sees: true}", False),
        ("class: mage, level: 5, at: [9, 9], facing: n", "{}", False),
        ("class: ruler, level: 2, wounds: 5, at: [9, 9], facing: n", "{}", False),
    ],
)
def test_who_sees_an_assassin_is_not_poisoned(seer, rules, sees):
    south = army(BLUE, f"seer: {{{seer}}}")
    assert ("shade" in Fight(SHADE, south, rules=rules).seen_by("south")) == sees
    assert (
        bool(Fight(SHADE, south, "shade: {attack: blue}", rules=rules).events("poisoned")) != sees
    )


@pytest.mark.parametrize("reveals", [False, True])
def test_walking_into_the_invisible(reveals):
    fight = Fight(SHADE, BLUE, "blue: {move: [2, 1]}", rules=f"{{bump_reveals: {reveals}}}")
    assert ("shade" in fight.seen_by("south")) == reveals
    if not reveals:
        assert (fight["blue"]["at"], fight.failures) == ([2, 3], [("blue", "blocked")])


STAB = "shade: {{attack: {0}}} | shade.attack: 3, {0}.defence: 2".format


@pytest.mark.parametrize(("replaces", "hp"), [(False, 14), (True, 17)])
def test_poison_takes_hp_unless_another_figure_is_chosen(replaces, hp):
    rules = f"{{poison_replaces_damage: {replaces}, retaliation: false}}"
    assert Fight(SHADE, BLUE, STAB("blue"), "", rules=rules)["blue"]["hp"] == hp


def test_once_seen_an_assassin_strikes_like_anyone():
    assert Fight(SHADE, BLUE, STAB("blue"), STAB("blue"), rules=CALM)["blue"]["hp"] == 11


def test_the_assassination_pick():
    master = hero(
        "shade", "assassin", (2, 2), extra="level: 2, level_ups: [[defence, assassination]]"
    )
    assert Fight(master, BLUE, STAB("blue"), rules=CALM)["blue"]["hp"] == 13
    assert Fight(master, hero("king", "ruler", (2, 3), "n"), STAB("king")).blows[0][2] == 8


def test_hiding_needs_two_points():
    fight = Fight(
        hero("shade", "assassin", (2, 1)), BLUE, "shade: {attack: blue, hide: true}", rules=CALM
    )
    assert (fight["shade"]["invisible"], fight.failures) == (False, [("shade", "cannot_hide")])


def test_a_blow_from_hiding_is_seen_though_he_hides_again():
    fight = Fight(SHADE, BLUE, "shade: {attack: blue, hide: true}", rules=CALM)
    assert "shade" not in fight.seen_by("south")
    assert [roll["name"] for roll in result(fight.game, "south")["rolls"]] == [
        "shade.attack",
        "blue.defence",
    ]


def test_the_save_of_the_invisible_is_kept_from_the_caster():
    fight = Fight(MAGE, army(BLUE, SHADE), cast("fireball", "blue"))
    assert "shade.save" in fight.rolls
    assert [roll["name"] for roll in result(fight.game, "north")["rolls"]] == [
        "mage.cast",
        "blue.save",
    ]


def test_hidden_stats():
    fight = Fight(RED, BLUE, "red: {attack: blue}", rules="{hidden_stats: true}")
    assert set(fight.seen_by("north")["blue"]) == {
        "name",
        "side",
        "status",
        "at",
        "facing",
        "attached_to",
    }
    blow = fight.events("blow", "north")[0]
    assert (blow["attack"], blow["defence"]) == ([["attack", 3]], None)
    assert [event["unit"] for event in fight.events("changed", "north")] == ["red"]


@pytest.mark.parametrize("secret", [False, True])
def test_secret_rolls_keep_the_seed_until_the_close(secret):
    game = Fight(RED, BLUE, "red: {attack: blue}", rules=f"{{secret_rolls: {secret}}}").game
    assert (result(game, "public")["turns"][1]["seed"] is None) == secret
    game.close()
    assert result(game, "public")["turns"][1]["seed"]
