"""Every option and table of the system, with its origin."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, model_validator

from voevoda.core.dice.notation import read_expression
from voevoda.core.faults import Refusal, Where, refuse_errors, unknown, unreadable
from voevoda.core.house_rules import Origin, option, table
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, reject
from voevoda.kit.abilities.checks import marks_of
from voevoda.kit.abilities.house_rules import AbilityRules, TypedRules
from voevoda.kit.abilities.play.effects import give_powers, powers_in
from voevoda.kit.abilities.state import Holder, bonuses_of
from voevoda.kit.labelled_cells import GridRules
from voevoda.systems.skirmish.abilities.vocabulary import ABILITIES, VOCABULARY
from voevoda.systems.skirmish.state import Unit
from voevoda.systems.skirmish.tables import ground, heroes, troops
from voevoda.systems.skirmish.tables.spells import SPELLS, Spell
from voevoda.systems.skirmish.tables.troops import Count, Figure, Positive

Arc = Literal["front", "flank", "rear"]
Period = Literal["round", "battle"]
RULEBOOK = Origin.RULEBOOK
PER_ROUND = ("attacks_per_round", "retaliations_per_round")  # options that rules modify by unit


def _plain_dice(text: str) -> str:
    try:
        expression = read_expression(text)
    except Refusal as refusal:
        reject(refusal.faults[0])
    pools = expression.pools
    is_one_pool = len(pools) == 1 and not expression.constant and expression.target is None
    is_one_pool &= expression.rest is None
    if not is_one_pool or pools[0].hits is not None or pools[0].sign < 0:
        reject(unreadable(Msg("skirmish-fault-blow-dice", value=text)))
    return f"{pools[0].count}d{pools[0].sides}"


class Rules(GridRules, AbilityRules):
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

    @model_validator(mode="after")
    def _check_traits(self) -> Self:
        if self.model_fields_set & {"templates", "classes"}:
            marks = marks_of(self.book)
            refuse_errors(
                unknown("ability-fault-unknown", trait, sorted(marks), *path)
                for path, traits in self._named_traits()
                for trait in traits
                if trait is not None and trait not in marks
            )
        return self

    def _named_traits(self) -> Iterator[tuple[Where, tuple[str | None, ...]]]:
        yield from ((("templates", id_, "traits"), t.traits) for id_, t in self.templates.items())
        for id_, kind in self.classes.items():
            yield ("classes", id_, "traits"), kind.traits
            for at, terms in enumerate(kind.attached):
                against = terms.edge.traits if terms.edge else ()
                yield ("classes", id_, "attached", at), (terms.trait, terms.unless, *against)
            for name, command in kind.commands.items():
                if command.edge:
                    yield ("classes", id_, "commands", name, "edge"), command.edge.traits

    def has_power(self, piece: Holder, power: str) -> bool:
        """The conditions that commands leave count as traits do."""
        assert isinstance(piece, Unit)
        if piece.conditions and power in self.book.fixed_powers(piece.conditions):
            return True
        return bool(piece.traits or piece.rule_state) and super().has_power(piece, power)

    def innate_powers(self, traits: tuple[str, ...]) -> frozenset[str]:
        """Those that these traits always give, so that they hold before any rule is played."""
        if traits not in self._innate:
            rules = filter(None, map(self.book.abilities.get, traits))
            plain = (rule for rule in rules if not (rule.triggers or rule.to or rule.condition))
            steps = (s for rule in plain for s in rule.steps if not (s.to or s.condition))
            given = (e for step in steps for e in step.effects if e.word.act is give_powers)
            powers = (power for e in given for power in powers_in(e.word.argument, e.value))
            self._innate[traits] = frozenset(powers)
        return self._innate[traits]

    @cached_property
    def _innate(self) -> dict[tuple[str, ...], frozenset[str]]:
        return {}

    def has_stealth(self, unit: Unit) -> bool:
        is_of_class = unit.hero_class is not None and self.classes[unit.hero_class].stealth
        return is_of_class or self.has_power(unit, "stealth")

    def per_round(self, unit: Unit, option: str) -> int:
        """One of `PER_ROUND`, for this unit."""
        usual: int = getattr(self, option)
        return usual + sum(by for _, by in bonuses_of(unit, option)) if unit.rule_state else usual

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
