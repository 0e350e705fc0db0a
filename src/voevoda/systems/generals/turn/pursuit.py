"""What the victor does after a retreat."""

from voevoda.systems.generals.abilities.world import Theatre
from voevoda.systems.generals.events import battle as ev
from voevoda.systems.generals.mechanics.rolls import command_skill, die_at_most, passes, rule_parts
from voevoda.systems.generals.orders import Order
from voevoda.systems.generals.state import Health, Pursuit
from voevoda.systems.generals.tables.numbers import CASUALTY_STEP, WIPED_OUT, Part, total

_PURSUES_UP_TO = 3


def pursue(world: Theatre, victor: str, order: Order, health: Health) -> None:
    """`health` is the commander's as the round began."""
    rules, side = world.rules, world.state.sides[victor]
    if order.pursuit == "none" or rules.has_power(side, "cannot:pursue"):
        return
    if rules.pursuit != "die":
        world.engine.disclose_to_owner(victor, "leadership")
        roll, parts = f"{victor}.leadership", command_skill(rules, side, "leadership", health)
        success = world.engine.dice.outcome(passes, roll, total(parts))
        world.events.append(
            ev.LeadershipChecked(
                seen_by=None,
                rolls=(roll,),
                side=victor,
                purpose="pursuit",
                parts=parts,
                success=success,
            )
        )
        if rules.pursuit == "check" and not success:
            return
        if rules.pursuit == "choice" and success:
            _follow_up(world, victor, order.pursuit or "pursue", ())
            return
    roll = f"{victor}.pursuit"
    pursues = world.dice.outcome(die_at_most, roll, _PURSUES_UP_TO)
    _follow_up(world, victor, "pursue" if pursues else "hold", (roll,))


def _follow_up(world: Theatre, victor: str, choice: Pursuit, rolls: tuple[str, ...]) -> None:
    battle, field = world.state, world.field
    affected, parts = victor, [Part("hold", -CASUALTY_STEP)]
    change = -CASUALTY_STEP
    if choice == "pursue":
        world.engine.disclose_figures(victor, "pursuit", openly=True)
        affected, parts = battle.enemy(victor), [Part("pursue", CASUALTY_STEP)]
        swift = (name for name, row in field.rules.classes.items() if row.pursuit)
        parts += [Part("class", CASUALTY_STEP, c) for c in swift if field.superiority(victor, c)]
        parts += rule_parts(battle.sides[victor], "pursuit")
        change = max(0, total(parts))
    side, battle.pursuit = battle.sides[affected], choice
    side.casualties = max(0, min(WIPED_OUT, side.casualties + change))
    world.events.append(
        ev.Pursued(
            seen_by=None,
            rolls=rolls,
            side=victor,
            choice=choice,
            affected=affected,
            parts=tuple(parts),
            total=side.casualties,
        )
    )
