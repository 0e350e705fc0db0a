"""The players' stage: what leaders do in person, and the episodes that the GM has entered."""

from collections.abc import Mapping

from voevoda.kit.character_sheet import USUAL_FIGURE
from voevoda.systems.field.events.armies import Stage
from voevoda.systems.field.events.leaders import DeedDone, EpisodePlayed, Joined, PostTaken
from voevoda.systems.field.events.units import Lapsed
from voevoda.systems.field.mechanics.casualties import remove_leader
from voevoda.systems.field.mechanics.chain import Reach, reach_of
from voevoda.systems.field.mechanics.posts import claims_in, reshuffled
from voevoda.systems.field.orders import Order
from voevoda.systems.field.state import Episode
from voevoda.systems.field.turn.context import Play
from voevoda.systems.field.turn.morale import suffer, take_hp


def players_stage(play: Play, orders: Mapping[str, Order]) -> None:
    start = len(play.events)
    for id_, order in orders.items():
        # One who is out, and has asked for a post too, is told so only once.
        if (order.check or order.join) and (play.leaders[id_].is_in or not order.post):
            _deed(play, id_, order)
    for episode in play.battle.episodes:
        if not play.is_over:
            play_episode(play, episode)
    if not play.is_over and (wishes := {id_: o for id_, o in orders.items() if o.post}):
        for side in play.battle.sides:
            _change_posts(play, side, wishes)
    if any(event.seen_by is None for event in play.events[start:]):
        play.events.insert(start, Stage(seen_by=None, side=None))


def play_episode(play: Play, episode: Episode) -> None:
    id_ = episode.target
    if not _can_happen(play, episode):
        play.events.append(Lapsed(seen_by=(), actor=id_, why="episode"))
    elif unit := play.units.get(id_):
        unit.morale += episode.morale
        men_lost = take_hp(unit, episode.damage)
        play.events.append(EpisodePlayed(seen_by=None, episode=episode, men_lost=men_lost))
        if episode.damage:
            suffer(play, id_)
    else:
        play.events.append(EpisodePlayed(seen_by=None, episode=episode))
        if episode.status == "out":
            remove_leader(play.battle, id_)
        else:
            play.leaders[id_].status, play.leaders[id_].has_fallen = "active", False


def _can_happen(play: Play, episode: Episode) -> bool:
    if episode.target in play.units:
        return play.units[episode.target].at is not None
    leader = play.leaders[episode.target]
    if episode.status == "out":  # one who has just fled with his unit can still fall
        return not leader.has_fallen
    return leader.status == "out" and play.units[leader.unit].at is not None


def _change_posts(play: Play, side: str, orders: Mapping[str, Order]) -> None:
    able = {}
    for id_, order in orders.items():
        leader = play.leaders[id_]
        if leader.side != side:
            continue
        # A `join` that lapsed has been told already, and leaves him short of that division.
        is_astray = order.post == "commander" and order.join not in (None, leader.unit)
        if not leader.is_in:
            play.lapse(side, id_, "leader_out")
        elif not is_astray:
            able[id_] = order
    claims = claims_in(play, side, able)
    play.battle.sides[side], barred = reshuffled(play, side, claims)
    for id_, (post, division) in claims.items():
        if id_ in barred:
            play.lapse(side, id_, barred[id_])
        else:
            play.events.append(PostTaken(seen_by=None, leader=id_, post=post, division=division))


def _deed(play: Play, id_: str, order: Order) -> None:
    leader = play.leaders[id_]
    unit_id = order.join or order.target or leader.unit
    at = play.units[unit_id].at
    if leader.status == "out":
        play.lapse(leader.side, id_, "leader_out")
    elif at is None:
        play.lapse(leader.side, id_, "goal_gone")
    elif play.rules.deeds_in_zone and reach_of(play, leader, at) is not Reach.INSIDE:
        play.lapse(leader.side, id_, "outside_zone")
    elif order.check:
        _check(play, id_, order.check, unit_id)
    else:
        play.attach(leader, unit_id)
        play.events.append(Joined(seen_by=None, leader=id_, unit=unit_id))


def _check(play: Play, id_: str, skill_name: str, unit_id: str) -> None:
    leader, unit, roll = play.leaders[id_], play.units[unit_id], f"{id_}.check"
    skill, deed = next(row for row in play.rules.deeds.items() if row[0] == skill_name)
    check = play.check(id_, roll, skill, deed.figure or USUAL_FIGURE[skill])
    succeeds = check.successes >= deed.successes
    once = play.rules.deeds_once
    morale = deed.morale if succeeds and not (once and unit.heartened) else 0
    control = deed.control if succeeds and not (once and leader.climbed) else 0
    rallied = succeeds and deed.rallies and unit.mood in ("wavering", "retreating")
    unit.morale += morale
    unit.heartened |= morale != 0
    leader.control += control
    leader.climbed |= control != 0
    if rallied:
        unit.mood = "steady"
    play.events.append(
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
