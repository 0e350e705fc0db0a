"""The rules in force as one viewer knows them, and what he can expect of them."""

from voevoda.core.viewers import Viewer
from voevoda.kit.abilities.state import BATTLE, EMPTY
from voevoda.kit.abilities.system import NO_DICE, as_known
from voevoda.systems.generals.abilities import secrecy
from voevoda.systems.generals.abilities.world import Theatre, engine_of
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.mechanics.intelligence import is_listed
from voevoda.systems.generals.mechanics.rolls import standing_parts
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle
from voevoda.systems.generals.tables.numbers import total


def known_battle(rules: Rules, battle: Battle, viewer: Viewer) -> Battle:
    """The state to build a view from. Its own figures owe nothing to an enemy that is unseen."""
    if viewer.is_gm or not (rules.book.is_custom or battle.rule_state or _has_changes(battle)):
        return battle
    world = Theatre(rules, as_known(engine_of, rules, battle, viewer).working_copy(), NO_DICE)
    if battle.outcome is not None:
        return world.state
    own = [side for side in battle.sides if side == viewer.side]
    others = [id_ for side in battle.sides if side not in own for id_ in _pieces(world, side)]
    if not all(is_listed(rules, battle, side) for side in battle.sides if side not in own):
        world.unseen = {id_ for id_ in others if not viewer.among(world.audience(id_))}
        world.engine.settle_figures()
    for id_ in others:
        seen = secrecy.as_the_enemy_sees(rules.book, world.piece(id_).rule_state, battle)
        world.update(id_, rule_state=seen)
    kept = secrecy.without_private(rules.book, world.rule_state(BATTLE), battle, own)
    world.state.rule_state = None if kept == EMPTY else kept
    return world.state


def _has_changes(battle: Battle) -> bool:
    """The GM's rulings lay them even where he has no rules."""
    return any(side.rule_state or side.commander_rules for side in battle.sides.values()) or any(
        piece.rule_state for group in (battle.units, battle.heroes) for piece in group.values()
    )


def _pieces(world: Theatre, side: str) -> list[str]:
    return [i for group in world.groups().values() for i in group if world.side_of(i) == side]


def settle_guesses(rules: Rules, battle: Battle) -> None:
    """Put the enemy's known rules in force on the figures that were guessed for him."""
    if rules.book.is_custom or _has_changes(battle):
        Theatre(rules, battle, NO_DICE).engine.settle_figures()


def lead_from_rules(field: Battlefield, side: str, strategy: str) -> int:
    """What the rules that are always on would add to the side's lead, once it plays that."""
    if not (field.rules.book.is_custom and secrecy.asks_for_strategies(field.rules.book)):
        return 0
    world = Theatre(field.rules, field.battle.working_copy(), NO_DICE)
    world.strategies = {side: strategy}
    world.engine.settle_figures()
    return lead_of(world.field, side) - lead_of(field, side)


def lead_of(field: Battlefield, side: str) -> int:
    """The side's Strategy target less the enemy's, before the strategies' modifiers."""
    enemy = field.battle.enemy(side)
    return total(standing_parts(field, side)) - total(standing_parts(field, enemy))
