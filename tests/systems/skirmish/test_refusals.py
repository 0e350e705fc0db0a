import pytest

from tests.support import data, refused
from tests.systems.skirmish.battles import BLUE, FAR, RED, Fight, army, hero, unit

NORTH = army(
    RED,
    hero("mage", "mage", (4, 2), extra="spells: 2"),
    hero("king", "ruler", (6, 2)),
    "bones: {template: skeletons, at: [8, 2], facing: s}",
    "ram: {template: ram, at: [10, 2], facing: s}",
    unit("corpse", (0, 0), extra="wounds: 20"),
)
SOUTH = army(
    BLUE, "ivan: {class: warrior, attached_to: blue}", unit("ghost", (0, 9), extra="wounds: 20")
)
GROUND = """
map: {terrain: {water: [[3, 2]]}}
walls: {ours: {kind: gate, at: [5, 0], side: north}, theirs: {kind: gate, at: [1, 2], side: south}}
"""
BOLT = "{name: fire_bolt, target: blue}"


def hand_in(orders):
    return Fight(NORTH, SOUTH, more=GROUND).game.submit("north", data(f"{{{orders}}}"))


@pytest.mark.parametrize(
    ("orders", "fault"),
    [
        ("nobody: hold", "fault-unknown-id"),
        ("blue: hold", "fault-not-your-side"),
        ("red: [[1]]", "fault-want-mapping"),
        ("red: {atack: blue}", "fault-unknown-key"),
        ("red: {attack: bleu}", "fault-unknown-id"),
        ("red: {attack: mage}", "skirmish-fault-friend"),
        ("red: {attack: ivan}", "skirmish-fault-attached"),
        ("ram: {attack: ours}", "skirmish-fault-friend"),
        ("ram: {attack: blue}", "skirmish-fault-unarmed"),
        ("red: {attack: blue, face: n}", "skirmish-fault-either"),
        ("red: {move: [2, 1], path: [[2, 1]]}", "skirmish-fault-either"),
        (f"mage: {{attack: blue, cast: {BOLT}}}", "skirmish-fault-either"),
        ("red: {move: [12, 0]}", "skirmish-fault-off-map"),
        ("red: {path: [[2, 0]]}", "skirmish-fault-gap"),
        ("red: {path: [[2, 1], [2, 0], [2, -1]]}", "skirmish-fault-off-map"),
        ("red: {path: [[3, 2]]}", "skirmish-fault-impassable"),
        ("red: {hide: true}", "skirmish-fault-no-stealth"),
        ("bones: {boost: attack}", "skirmish-fault-no-morale"),
        (f"red: {{cast: {BOLT}}}", "skirmish-fault-spells"),
        (f"mage: {{cast: [{BOLT}, {BOLT}, {BOLT}]}}", "skirmish-fault-spells"),
        ("mage: {cast: {name: frostbolt, target: blue}}", "fault-unknown-value"),
        ("mage: {cast: {name: heal, target: blue}}", "skirmish-fault-enemy"),
        ("red: {command: {name: morale, target: mage}}", "skirmish-fault-no-commands"),
        ("king: {command: {name: rage, target: red}}", "skirmish-fault-command"),
        ("king: {command: {name: morale, target: king}}", "skirmish-fault-command-self"),
        ("king: {command: {name: morale, target: blue}}", "skirmish-fault-enemy"),
        ("king: {command: {name: morale, target: red, to: [2, 1]}}", "skirmish-fault-shift-only"),
        ("king: {command: {name: shift, target: red, to: [2, 0]}}", "skirmish-fault-shift"),
    ],
)
def test_an_illegal_order(orders, fault):
    assert refused(hand_in, orders) == [fault]


@pytest.mark.parametrize(
    ("orders", "warned"),
    [
        ("corpse: {attack: blue}", "skirmish-fault-not-active"),
        ("red: {attack: ghost}", "skirmish-fault-gone"),
        ("red: {path: [[1, 2]]}", "skirmish-fault-impassable"),
        ("red: {boost: [hp, hp]}", "skirmish-fault-low-morale"),
        (f"mage: {{cast: {BOLT}, repeat: true}}", "skirmish-fault-repeat"),
        ("red: {boost: magic}", "skirmish-fault-lacks"),
    ],
)
def test_a_doubtful_order_is_taken_with_a_warning(orders, warned):
    assert [fault.message.key for fault in hand_in(orders)] == [warned]


@pytest.mark.parametrize(
    ("north", "more", "fault"),
    [
        ("red: {attack: 1, at: [0, 0], facing: s}", "{}", "skirmish-fault-figures"),
        ("red: {template: infantry, facing: s}", "{}", "fault-missing"),
        ("red: {template: infantri, at: [0, 0], facing: s}", "{}", "fault-unknown-value"),
        (
            hero("red", "mage", (0, 0), extra="template: giant"),
            "{}",
            "skirmish-fault-template-and-class",
        ),
        (unit("red", (0, 0), extra="missile: 3"), "{}", "skirmish-fault-needs"),
        (unit("red", (0, 0), extra="level: 2"), "{}", "skirmish-fault-heroes-only"),
        (hero("red", "mage", (0, 0), extra="level_ups: [[hp]]"), "{}", "skirmish-fault-level-ups"),
        (
            hero("red", "mage", (0, 0), extra="level: 2, level_ups: [[hp, saves]]"),
            "{}",
            "skirmish-fault-pick-twice",
        ),
        (
            army(RED, "a: {class: mage, attached_to: red}", "b: {class: mage, attached_to: red}"),
            "{}",
            "skirmish-fault-two-heroes",
        ),
        ("a: {class: mage, attached_to: far}", "{}", "fault-unknown-id"),
        (unit("red", (12, 0)), "{}", "skirmish-fault-off-map"),
        (unit("red", (11, 11)), "{}", "skirmish-fault-taken"),
        (RED, "{map: {terrain: {water: [[2, 2]]}}}", "skirmish-fault-impassable"),
        (RED, "{map: {terrain: {hill: [[2, 2]], forest: [[2, 2]]}}}", "skirmish-fault-taken"),
        (RED, "{walls: {red: {kind: gate, at: [0, 0], side: north}}}", "fault-id-taken"),
        (RED, "{walls: {gate: {kind: gate, at: [0, 0], side: west}}}", "fault-unknown-side"),
        (RED, "{sides: {north: {team: a}, south: {team: a}}}", "skirmish-fault-one-team"),
        (unit("nearest", (0, 0)), "{}", "fault-id-reserved"),
        (unit("a.b", (0, 0)), "{}", "fault-bad-id"),
    ],
)
def test_a_bad_scenario(north, more, fault):
    assert refused(Fight, north, FAR, more=more) == [fault]


def test_orders_as_people_spell_them():
    orders = "king: {command: {name: Morale, target: red}}, red: {attack: Nearest, move: '2,1'}"
    assert hand_in(orders) == []
