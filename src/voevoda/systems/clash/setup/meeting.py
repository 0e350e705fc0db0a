"""How the armies meet: reconnaissance, stances and march order give the situation."""

from collections.abc import Iterator

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.kit.abilities.state import BATTLE, bonuses_of
from voevoda.kit.terms import nonzero, total
from voevoda.systems.clash.abilities.world import engine_of
from voevoda.systems.clash.events.meeting import Deployed, Met, Scouted
from voevoda.systems.clash.rules import Rules
from voevoda.systems.clash.setup.scenario import ClashScenario
from voevoda.systems.clash.state import Battle, Scouting
from voevoda.systems.clash.tables import Finding, Intel, Part, Plight, Situation

_BEST_FIRST: tuple[Finding, ...] = ("men", "troops", "size")


def meet(rules: Rules, scenario: ClashScenario, battle: Battle, dice: Dice) -> list[Event]:
    """Changes the freshly mustered `battle`."""
    scouts = {side: typed.recon for side, typed in scenario.sides.items() if typed.aware == "roll"}
    ruled = _under_rules(rules, battle, dice) if scouts else battle
    events = [_scout(rules, battle, ruled, side, skill, dice) for side, skill in scouts.items()]
    if (found := _situation(rules, battle)) is None:
        battle.outcome = "no_battle"
        return [*events, Met(seen_by=None, situation=battle.situation)]
    battle.situation, row, side = found
    at_walls = any(army.walls for army in battle.sides.values())
    events.append(Met(seen_by=None, situation=battle.situation, at_walls=at_walls))
    events += _deploy(battle, side, row.fights, ())
    events += _deploy(battle, battle.enemy_of(side), row.enemy_fights, row.enemy_is)
    return events


def _under_rules(rules: Rules, battle: Battle, dice: Dice) -> Battle:
    """The armies on the march, with the rules that are always on."""
    engine = engine_of(rules, battle, dice)
    if engine.is_on:
        engine.world.keep(BATTLE, has_secrets=True)
        engine.settle_figures()
    ruled: Battle = engine.world.state
    return ruled


def _scout(rules: Rules, battle: Battle, ruled: Battle, side: str, skill: int, dice: Dice) -> Event:
    enemy = battle.enemy_of(side)
    ours, theirs = (sum(map(rules.is_swift, ruled.army(s).values())) for s in (side, enemy))
    men = sum(unit.men for unit in battle.army(enemy).values())
    bands = sorted(rules.army_sizes.values(), key=lambda band: band.least_men)
    band = next((band for band in reversed(bands) if band.least_men <= men), bands[0])
    terms = nonzero(
        ("recon", skill), ("riders", (ours > theirs) - (ours < theirs)), ("size", band.modifier)
    ) + bonuses_of(ruled.sides[side], "recon")
    name = f"{side}.recon"
    results = tuple((learnt, rules.recon[learnt]) for learnt in _BEST_FIRST)
    learnt = dice.outcome(_recon_roll, name, total(terms), results)
    scouting = Scouting()
    if learnt != "nothing":
        most = next((other.least_men - 1 for other in bands if other.least_men > men), None)
        scouting = Scouting(learnt, band.least_men, most, len(battle.sides[enemy].divisions))
    battle.sides[side].aware, battle.sides[side].scouting = learnt != "nothing", scouting
    return Scouted(seen_by=(side,), rolls=(name,), side=side, scouting=scouting, terms=terms)


def _recon_roll(
    dice: Dice, name: str, modifier: int, bands: tuple[tuple[Intel, int], ...]
) -> Intel:
    total = dice.total(name, 2, 6) + modifier
    return next((learnt for learnt, least in bands if total >= least), "nothing")


def _situation(rules: Rules, battle: Battle) -> tuple[str, Situation, str] | None:
    """The row that fits, and the side that has its `stance`. The GM's own rows come first."""
    awareness = {(True, True): "both", (False, False): "neither", (True, False): "one"}
    for id_, row in reversed(rules.situations.items()):
        for side, ours in battle.sides.items():
            theirs = battle.sides[battle.enemy_of(side)]
            fits = ours.stance == row.stance and theirs.stance in row.against
            if fits and awareness.get((ours.aware, theirs.aware)) == row.aware:
                return id_, row, side
    return None


def _deploy(battle: Battle, id_: str, part: Part, plights: tuple[Plight, ...]) -> Iterator[Event]:
    side = battle.sides[id_]
    side.surprised, side.enveloped = "surprised" in plights, "enveloped" in plights
    side.trapped |= "trapped" in plights
    if part != "army":
        present = side.vanguard if part == "vanguard" else side.rearguard
        if side.divisions:
            present = tuple(unit for division in present for unit in side.divisions[division].units)
        for unit_id, unit in battle.army(id_).items():
            if unit_id not in present:
                unit.status = "absent"
    if part != "army" or plights:
        yield Deployed(side=id_, part=part, plights=plights)
