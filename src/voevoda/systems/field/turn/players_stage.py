"""The players' stage: leaders' deeds, the episodes that the GM has entered, and new posts."""

from collections.abc import Mapping

from voevoda.systems.field.actions.base import Moment
from voevoda.systems.field.events.armies import Stage
from voevoda.systems.field.events.leaders import EpisodePlayed, PostTaken
from voevoda.systems.field.events.units import Lapsed
from voevoda.systems.field.mechanics.casualties import remove_leader
from voevoda.systems.field.mechanics.posts import claims_in, with_new_posts
from voevoda.systems.field.orders import ACTIONS, Order
from voevoda.systems.field.state import Episode
from voevoda.systems.field.turn.context import Turn
from voevoda.systems.field.turn.morale import after_damage, take_hp


def players_stage(turn: Turn, orders: Mapping[str, Order]) -> None:
    start = len(turn.events)
    for id_, action, order in ACTIONS.due(Moment.PLAYERS_STAGE, orders):
        # One who is out, and has asked for a post too, is told so only once.
        if id_ not in turn.turncoats and (turn.leaders[id_].is_in or not order.post):
            action.apply(order, turn, id_)
            turn.settle()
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
        turn.events.append(EpisodePlayed(seen_by=unit.audience, episode=episode, men_lost=men_lost))
        if episode.damage:
            after_damage(turn, id_)
    else:
        leader = turn.leaders[id_]
        his_unit = turn.units[leader.unit]
        turn.events.append(EpisodePlayed(seen_by=his_unit.audience, episode=episode))
        if episode.status == "out":
            remove_leader(turn.battle, id_)
            turn.note_loss(id_, "destroyed", None, his_unit.at)
        else:
            leader.status, leader.has_fallen = "active", False
    turn.settle()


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
        if leader.side != side or id_ in turn.turncoats:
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
            seen_by = turn.units[turn.leaders[id_].unit].audience
            turn.events.append(PostTaken(seen_by=seen_by, leader=id_, post=post, division=division))
