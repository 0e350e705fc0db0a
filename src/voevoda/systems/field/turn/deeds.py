"""The players' stage: what leaders do in person, and the episodes that the GM has entered."""

from collections.abc import Mapping

from voevoda.kit.character_sheet import USUAL_FIGURE
from voevoda.systems.field.events.armies import Stage
from voevoda.systems.field.events.leaders import DeedDone, EpisodePlayed, Joined, PostTaken
from voevoda.systems.field.events.units import Lapsed
from voevoda.systems.field.mechanics.casualties import remove_leader
from voevoda.systems.field.mechanics.chain import Reach, reach_of
from voevoda.systems.field.mechanics.posts import claims_in, with_new_posts
from voevoda.systems.field.orders import Order
from voevoda.systems.field.state import Episode
from voevoda.systems.field.turn.context import Turn
from voevoda.systems.field.turn.morale import after_damage, take_hp


def players_stage(turn: Turn, orders: Mapping[str, Order]) -> None:
    start = len(turn.events)
    for id_, order in orders.items():
        # One who is out, and has asked for a post too, is told so only once.
        if (order.check or order.join) and (turn.leaders[id_].is_in or not order.post):
            _deed(turn, id_, order)
    for episode in turn.battle.episodes:
        if not turn.is_over:
            play_episode(turn, episode)
    if not turn.is_over and (claimants := {id_: o for id_, o in orders.items() if o.post}):
        for side in turn.battle.sides:
            _change_posts(turn, side, claimants)
    if any(event.seen_by is None for event in turn.events[start:]):
        turn.events.insert(start, Stage(seen_by=None, side=None))


def play_episode(turn: Turn, episode: Episode) -> None:
    id_ = episode.target
    if not _can_happen(turn, episode):
        turn.events.append(Lapsed(seen_by=(), actor=id_, why="episode"))
    elif unit := turn.units.get(id_):
        unit.morale += episode.morale
        men_lost = take_hp(unit, episode.damage)
        turn.events.append(EpisodePlayed(seen_by=None, episode=episode, men_lost=men_lost))
        if episode.damage:
            after_damage(turn, id_)
    else:
        turn.events.append(EpisodePlayed(seen_by=None, episode=episode))
        if episode.status == "out":
            remove_leader(turn.battle, id_)
        else:
            turn.leaders[id_].status, turn.leaders[id_].has_fallen = "active", False


def _can_happen(turn: Turn, episode: Episode) -> bool:
    if episode.target in turn.units:
        return turn.units[episode.target].at is not None
    leader = turn.leaders[episode.target]
    if episode.status == "out":  # one who has just fled with his unit can still fall
        return not leader.has_fallen
    return leader.status == "out" and turn.units[leader.unit].at is not None


def _change_posts(turn: Turn, side: str, orders: Mapping[str, Order]) -> None:
    able = {}
    for id_, order in orders.items():
        leader = turn.leaders[id_]
        if leader.side != side:
            continue
        # If his `join` lapsed, he has been told so, and is not with the division that he wanted.
        missed_division = order.post == "commander" and order.join not in (None, leader.unit)
        if not leader.is_in:
            turn.lapse(side, id_, "leader_out")
        elif not missed_division:
            able[id_] = order
    claims = claims_in(turn, side, able)
    turn.battle.sides[side], barred = with_new_posts(turn, side, claims)
    for id_, (post, division) in claims.items():
        if id_ in barred:
            turn.lapse(side, id_, barred[id_])
        else:
            turn.events.append(PostTaken(seen_by=None, leader=id_, post=post, division=division))


def _deed(turn: Turn, id_: str, order: Order) -> None:
    leader = turn.leaders[id_]
    unit_id = order.join or order.target or leader.unit
    at = turn.units[unit_id].at
    if not leader.is_in:
        turn.lapse(leader.side, id_, "leader_out")
    elif at is None:
        turn.lapse(leader.side, id_, "goal_gone")
    elif turn.rules.deeds_in_zone and reach_of(turn, leader, at) is not Reach.INSIDE:
        turn.lapse(leader.side, id_, "outside_zone")
    elif order.check:
        _check(turn, id_, order.check, unit_id)
    else:
        turn.attach(leader, unit_id)
        turn.events.append(Joined(seen_by=None, leader=id_, unit=unit_id))


def _check(turn: Turn, id_: str, skill_name: str, unit_id: str) -> None:
    leader, unit, roll = turn.leaders[id_], turn.units[unit_id], f"{id_}.check"
    skill, deed = next(row for row in turn.rules.deeds.items() if row[0] == skill_name)
    check = turn.check(id_, roll, skill, deed.figure or USUAL_FIGURE[skill])
    succeeds = check.successes >= deed.successes
    once = turn.rules.deeds_once
    morale = deed.morale if succeeds and not (once and unit.heartened) else 0
    control = deed.control if succeeds and not (once and leader.climbed) else 0
    rallied = succeeds and deed.rallies and unit.mood in ("wavering", "retreating")
    unit.morale += morale
    unit.heartened |= morale != 0
    leader.control += control
    leader.climbed |= control != 0
    if rallied:
        unit.mood = "steady"
    turn.events.append(
        DeedDone(
            seen_by=None,
            rolls=(roll,),
            leader=id_,
            skill=skill,
            target=unit_id if deed.has_target else None,
            check=check,
            needed=deed.successes,
            morale=morale,
            control=control,
            rallied=rallied,
        )
    )
