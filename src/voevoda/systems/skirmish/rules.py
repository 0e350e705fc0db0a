"""Every option and table of the system, with its origin."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator

from voevoda.core.dice.notation import read_expression
from voevoda.core.faults import Refusal, unreadable
from voevoda.core.house_rules import Origin, option, table
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, reject
from voevoda.kit.abilities.house_rules import AbilityRules, TypedRules
from voevoda.systems.skirmish.abilities.vocabulary import ABILITIES, VOCABULARY
from voevoda.systems.skirmish.tables import ground, heroes, troops
from voevoda.systems.skirmish.tables.spells import SPELLS, Spell
from voevoda.systems.skirmish.tables.troops import Count, Figure, Positive

Arc = Literal["front", "flank", "rear"]
Period = Literal["round", "battle"]
RULEBOOK = Origin.RULEBOOK


def _plain_dice(text: str) -> str:
    try:
        expression = read_expression(text)
    except Refusal as refusal:
        reject(refusal.faults[0])
    pools = expression.pools
    is_one_pool = len(pools) == 1 and not expression.constant and expression.target is None
    if not is_one_pool or pools[0].hits is not None or pools[0].sign < 0:
        reject(unreadable(Msg("skirmish-fault-blow-dice", value=text)))
    return f"{pools[0].count}d{pools[0].sides}"


class Rules(AbilityRules):
    vocabulary = VOCABULARY

    blow_dice: Annotated[str, AfterValidator(_plain_dice)] = option("1d6", RULEBOOK)
    min_damage: Count = option(1, RULEBOOK)
    rounding: Literal["up", "down"] = option("up")
    retaliation: bool = option(True, RULEBOOK)
    retaliations_per_round: Count = option(1)
    attacks_per_round: Positive = option(1)
    first_strike_shots: bool = option(False)
    arcs: tuple[Arc, Arc, Arc, Arc] = option(("front", "front", "flank", "rear"))
    turn_costs: tuple[Count, Count, Count] = option((0, 1, 2), RULEBOOK)
    pass_through_friends: bool = option(False)
    missile_arcs: bool = option(False)
    flank_morale: Literal["blow", "round"] = option("blow")
    rear_morale: bool = option(False)
    terrain_of: Literal["attacker", "target"] = option("attacker")
    engaged_can_shoot: bool = option(True)
    shooters_per_hex: Positive = option(2, RULEBOOK)
    flight: Literal["instant", "run"] = option("instant")
    wall_point_blank: bool = option(False)
    melee_from_walls: bool = option(True)
    walls_shoot_over_units: bool = option(True)
    machines_pierce_loopholes: bool = option(True)
    walls_stop_charges: bool = option(False)
    climb_cost: Positive = option(2)
    walls_break_at: Figure = option(-1, RULEBOOK)
    storehouse_turns: Count = option(2)
    supply_divisor: Positive = option(2)
    siege_weakens_missile: bool = option(False)
    spells_per: Period = option("round")
    repeat_spells: bool = option(True)
    spells_stack: bool = option(False)
    spell_cost: Count = option(2)
    cast_and_attack: bool = option(False)
    magic_limits_level: bool = option(True)
    blasts_hit_friends: bool = option(True)
    spells_ignore_walls: bool = option(True)
    immunity_stops_friends: bool = option(False)
    commands_stack: bool = option(False)
    self_commands: bool = option(False)
    join_in_battle: bool = option(True)
    heroes_per_unit: Positive = option(1)
    berserker_commands: Period = option("round")
    parry: Literal["equal", "at_most"] = option("equal", RULEBOOK)
    ranger_bonus: Literal["none", "defence", "range"] = option("none")
    paladin_always_sees: bool = option(False)
    bump_reveals: bool = option(False)
    poison_replaces_damage: bool = option(False)
    price_per_pride: Count = option(10)
    max_rounds: Positive = option(100)
    quiet_rounds: Positive = option(20)
    idle: Literal["hold", "bot"] = option("hold")
    hidden_stats: bool = option(False)
    secret_rolls: bool = option(False)

    templates: dict[Id, troops.Template] = table(
        troops.TEMPLATES, Origin.DEFAULT, troops.TEMPLATE_ORIGINS
    )
    classes: dict[Id, heroes.HeroClass] = table(heroes.CLASSES, RULEBOOK, heroes.CLASS_ORIGINS)
    terrain: dict[Id, ground.Terrain] = table(
        ground.TERRAIN, Origin.DEFAULT, ground.TERRAIN_ORIGINS
    )
    walls: dict[Id, ground.WallKind] = table(ground.WALLS, Origin.DEFAULT, ground.WALL_ORIGINS)
    spells: dict[Id, Spell] = table(SPELLS, Origin.DEFAULT)
    abilities: TypedRules = table(ABILITIES, RULEBOOK)

    rulings: ClassVar[Mapping[str, Origin]] = {
        **dict.fromkeys(
            ("initiative", "points", "blow", "charge", "morale", "walls", "siege", "stealth",
             "pride"),
            RULEBOOK,
        ),
        **dict.fromkeys(
            ("round", "simultaneity", "moves", "sight", "spells", "commands", "attachment",
             "objectives"),
            Origin.DEFAULT,
        ),
    }  # fmt: skip

    @cached_property
    def blow_pool(self) -> tuple[int, int]:
        """The count and sides of the dice that each party to a blow rolls."""
        count, sides = self.blow_dice.split("d")
        return int(count), int(sides)

    @cached_property
    def turn_prices(self) -> tuple[int, ...]:
        """The points for a turn of 0, 60, 120 and 180 degrees."""
        by_arc = dict(zip(("front", "flank", "rear"), self.turn_costs, strict=True))
        return (0, *(by_arc[arc] for arc in self.arcs[1:]))
