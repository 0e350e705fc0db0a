"""The system's own entry: an officer's posting."""

from dataclasses import replace

from voevoda.core.faults import Refusal, find, illegal, unreadable
from voevoda.core.limits import make_room
from voevoda.core.messages import Msg
from voevoda.core.scenario import need_free_id
from voevoda.core.schema import Id
from voevoda.core.turns import Change
from voevoda.kit.pieces import of_side
from voevoda.systems.front.events import Posted
from voevoda.systems.front.mechanics.board import Board
from voevoda.systems.front.rules import Rules
from voevoda.systems.front.setup import roster
from voevoda.systems.front.setup.deployment import RESERVED
from voevoda.systems.front.setup.scenario import OfficerSheet
from voevoda.systems.front.state import Battle


class Posting(OfficerSheet):
    """A new officer joins a unit, or one who is in the game changes his unit or his figures."""

    officer: Id
    unit: Id = ""  # left out, he stays where he is


def post_officer(rules: Rules, before: Battle, entry: Posting) -> Change[Battle]:
    battle, id_ = before.working_copy(), entry.officer
    old = battle.officers.get(id_)
    if not (post := entry.unit or (old and old.unit)):
        raise Refusal(unreadable(Msg("fault-missing"), "unit"))
    unit = find(battle.units, post, "unit")
    officer = roster.commission(rules, unit.side, id_, entry)
    if old is None:
        make_room(of_side(battle.officers, unit.side))
        need_free_id(id_, battle.names(), "officer", reserved=RESERVED)
    elif old.side != unit.side:
        raise Refusal(illegal(Msg("fault-not-your-side", name=post), "unit"))
    else:
        typed = entry.model_fields_set - {"officer"}
        officer = replace(old, **{key: getattr(officer, key) for key in typed})
    battle.officers[id_] = officer
    seen_by = Board(rules, battle).audience(unit)
    return Change(battle, [Posted(seen_by=seen_by, officer=id_, unit=post)])
