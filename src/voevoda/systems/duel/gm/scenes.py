"""The end of a scene: wounds are dressed, and Drama and experience are awarded."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from math import isclose

from voevoda.core.dice import Dice
from voevoda.core.faults import find
from voevoda.core.turns import Change
from voevoda.kit.extras import PlayedScene
from voevoda.systems.duel.abilities.world import open_exchange
from voevoda.systems.duel.gm.entries import Awarded, SceneEnd, SceneEnded, reward
from voevoda.systems.duel.mechanics.arena import Arena
from voevoda.systems.duel.orders import NO_ORDER
from voevoda.systems.duel.rules import Rules
from voevoda.systems.duel.stages.pairing import drama_of
from voevoda.systems.duel.state import Fight, Fighter
from voevoda.systems.duel.tables.characters import Merit
from voevoda.systems.duel.turn.first_aid import dress_wounds

_AVERAGE = 0.5


def end_scene(
    rules: Rules, before: Fight, entry: SceneEnd, scene: PlayedScene[Fight], dice: Dice
) -> Change[Fight]:
    fight = before.working_copy()
    drama = {id_: drama_of(fighter, NO_ORDER) for id_, fighter in fight.fighters.items()}
    exchange = open_exchange(Arena(rules, fight), dice, drama)
    exchange.abilities.settle()
    exchange.events.append(SceneEnded(seen_by=None, title=entry.end_scene))
    if fight.winners is not None or fight.is_peaceful:
        dress_wounds(exchange, mercy=entry.mercy)
    for award in _awards(rules, fight, entry, scene):
        if award.drama or award.experience:
            reward(fight.fighters[award.fighter], award)
            exchange.events.append(award)
    return Change(fight, exchange.events)


def _awards(
    rules: Rules, fight: Fight, entry: SceneEnd, scene: PlayedScene[Fight]
) -> Iterator[Awarded]:
    players = {id_: f for id_, f in fight.fighters.items() if not f.npc and f.status != "dead"}
    luck = {id_: scene.luck[id_] for id_ in players if id_ in scene.luck}
    luckiest = _named(fight, entry.luckiest, "luckiest", _extreme(luck, max))
    unluckiest = _named(fight, entry.unluckiest, "unluckiest", _extreme(luck, min))
    # One who is both, such as a lone player, is paid once, for what his dice were nearer to.
    luckiest = [id_ for id_ in luckiest if id_ not in unluckiest or luck.get(id_, 1) >= _AVERAGE]
    merits: dict[Merit, Iterable[str]] = {
        "luckiest": luckiest,
        "unluckiest": [id_ for id_ in unluckiest if id_ not in luckiest],
        "grave_wound": [
            id_ for id_, f in players.items() if _has_suffered(rules, fight, f, scene.start)
        ],
    }
    for merit, ids in merits.items():
        for id_ in ids:
            yield Awarded(seen_by=None, fighter=id_, drama=rules.drama_awards[merit], merit=merit)
    for id_, fighter in players.items() if scene.turns else ():
        has_won = fighter.side in (fight.winners or ())
        points = rules.experience_awards["scene"] + rules.experience_awards["victory"] * has_won
        yield Awarded(seen_by=None, fighter=id_, experience=points)


def _extreme(luck: Mapping[str, float], pick: Callable[[Iterable[float]], float]) -> list[str]:
    """Equals share it."""
    best = pick(luck.values()) if luck else 0
    return [id_ for id_, own in luck.items() if isclose(own, best)]


def _named(fight: Fight, typed: tuple[str, ...] | None, key: str, by_dice: list[str]) -> list[str]:
    if typed is None:
        return by_dice
    return [find(fight.fighters, id_, key).id for id_ in dict.fromkeys(typed)]


def _has_suffered(rules: Rules, fight: Fight, fighter: Fighter, start: Fight) -> bool:
    if was := start.fighters.get(fighter.id):
        old, was_dazed = len(was.wounds), was.brain_damage
    else:  # he came in later, perhaps already hurt
        typed = fight.sheets.get(fighter.id, {})
        old = len(typed.get("wounds", ()))
        was_dazed = bool(typed.get("brain_damage") or typed.get("brain_injury"))
    is_grave = any(wound.level >= rules.grave_wound for wound in fighter.wounds[old:])
    return is_grave or (fighter.brain_damage and not was_dazed)
