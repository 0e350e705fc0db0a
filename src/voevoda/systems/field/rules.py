"""Every option and table of the system, with its origin."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import ClassVar, Literal, get_args

from voevoda.core.house_rules import Origin, option, table
from voevoda.core.schema import Id
from voevoda.kit.abilities.house_rules import TypedRules
from voevoda.kit.army.classes import UnitClass, is_foot
from voevoda.kit.army.figures import Count, Figure, Share, Signal
from voevoda.kit.army.rules import ArmyRules
from voevoda.kit.army.tables import WEAPON_ORIGINS
from voevoda.kit.character_sheet import Skill
from voevoda.kit.labelled_cells import GridRules
from voevoda.systems.field import tables
from voevoda.systems.field.abilities.vocabulary import ABILITIES, VOCABULARY
from voevoda.systems.field.tables import Positive

RULEBOOK, PARENT, DEFAULT = Origin.RULEBOOK, Origin.PARENT, Origin.DEFAULT


class Rules(GridRules, ArmyRules):
    vocabulary = VOCABULARY

    leaderless_points: Count = option(4)
    control_from: Literal["payer", "either", "both"] = option("payer")
    height_control: Count = option(1)
    signal_distance: Count = option(2)
    lone_officers: bool = option(True, RULEBOOK)
    deeds_in_zone: bool = option(True)
    deeds_once: bool = option(True)
    front_stops: bool = option(False)
    front_pins: bool = option(False)
    pass_friends: bool = option(False)
    hold_turns: bool = option(False)
    run_first_turn: Count = option(0)
    run_turn: Count = option(1, RULEBOOK)
    charge_minimum: Positive = option(1)
    charge_damage: Literal["once", "per_hit"] = option("once")
    mounted_archers_move: bool = option(False)
    shoot_engaged: bool = option(True, RULEBOOK)
    brace_damage: bool = option(True)
    natural_rolls: bool = option(True)
    damage_disorders: bool = option(True, PARENT)
    shock_share: Share = option(0.5, PARENT)
    general_shakes: bool = option(True, PARENT)
    retreat_disorders: bool = option(True, PARENT)
    retreat_breaks_ranks: bool = option(True)
    retreat_halts: bool = option(True)
    edge_routs: bool = option(True)
    inspiration_reforms: bool = option(True)
    rout_losses: Share = option(0.5, RULEBOOK)
    max_turns: Positive = option(30)
    open_figures: bool = option(False)

    abilities: TypedRules = table(ABILITIES, DEFAULT)
    weapons: dict[Id, tables.Weapon] = table(  # type: ignore[assignment]
        tables.WEAPONS, DEFAULT, WEAPON_ORIGINS
    )
    costs: dict[tables.CostName, Figure] = table(tables.COSTS, RULEBOOK)
    attack_modifiers: dict[tables.AttackModifier, Figure] = table(
        tables.ATTACK_MODIFIERS, DEFAULT, {"charge": RULEBOOK}
    )
    armour_modifiers: dict[tables.ArmourModifier, Figure] = table(
        tables.ARMOUR_MODIFIERS, DEFAULT, {"disordered": PARENT}
    )
    morale_modifiers: dict[tables.MoraleModifier, Figure] = table(tables.MORALE_MODIFIERS, DEFAULT)
    formations: dict[Id, tables.Formation] = table(
        tables.FORMATIONS, DEFAULT, tables.FORMATION_ORIGINS
    )
    terrain: dict[Id, tables.Terrain] = table(tables.TERRAIN, DEFAULT)
    signals: dict[Signal, Count] = table(tables.SIGNALS, DEFAULT)
    deeds: dict[Skill, tables.Deed] = table(tables.DEEDS, DEFAULT)

    rulings: ClassVar[Mapping[str, Origin]] = {
        **dict.fromkeys(("initiative", "leaders", "divisions", "moves", "losses"), RULEBOOK),
        **dict.fromkeys(("attack", "disorder", "shock"), PARENT),
        **dict.fromkeys(("turn", "payers", "posts", "lapses", "alone"), DEFAULT),
        **dict.fromkeys(("contact", "arcs", "stances", "moods", "ending"), DEFAULT),
    }

    @cached_property
    def weapon_row(self) -> Callable[[str], str | None]:
        """Finds the id of the row for a name as typed."""
        rows, named = self.weapons.items(), self.weapon_named
        return cache(lambda typed: next((id_ for id_, row in rows if row is named(typed)), None))

    @cached_property
    def can_hide(self) -> bool:
        """Whether some rule makes units unseen."""
        effects = (effect for rule in self.book.all.values() for effect in rule.effects())
        return any(effect.word.argument == "unseen" for effect in effects)

    @cached_property
    def entry_costs(self) -> dict[UnitClass, dict[str, int | None]]:
        """By class and terrain. None where it can't go."""

        def cost(class_: UnitClass, ground: tables.Terrain) -> int | None:
            if class_ == "flyer":
                return 1
            return None if ground.foot_only and not is_foot(class_) else ground.cost

        return {
            class_: {kind: cost(class_, ground) for kind, ground in self.terrain.items()}
            for class_ in get_args(UnitClass)
        }
