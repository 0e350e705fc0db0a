"""A leader takes another post. `mechanics/posts.py` settles rival claims."""

from collections.abc import Iterator
from typing import get_args

from voevoda.core.faults import Fault, illegal, warning
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause
from voevoda.core.system import Names
from voevoda.kit.actions import offers
from voevoda.kit.actions.ask import Ask
from voevoda.systems.field.actions.base import LeaderAction, LeaderActor, Words
from voevoda.systems.field.state import Post


class TakePost(LeaderAction):
    post: Post | None = None

    @staticmethod
    def declare(ask: Ask, actor: LeaderActor) -> None:
        army = actor.board.battle.sides[actor.leader.side]

        def check(post: Post) -> Fault | None:
            """A taken post is legal, as its holder may leave it in the same turn."""
            if post == "commander" and not army.divisions:
                return illegal(Msg("field-lapsed-no_division", actor=actor.id))
            is_his = {"general": army.general == actor.id, "officer": not army.is_led_by(actor.id)}
            his_own = warning(Msg("field-warning-own-post", name=actor.leader.name))
            return his_own if is_his.get(post) else None

        ask.pick("post", "field-ask-post", offers.rows("field-order", get_args(Post)), check)

    def describe(self, names: Names) -> Iterator[Text]:
        if self.post:
            yield Msg(f"field-order-{self.post}")

    @staticmethod
    def phrases(words: Words) -> Iterator[Clause]:
        yield Clause(
            {"post": "general"},
            "become [the] general|(take command of|lead) the army",
            "стать генералом|возглавить армию|принять командование армией",
        )
        yield Clause(
            {"post": "commander"},
            "become [a] commander|(take command of|lead) the division",
            "стать командиром [подразделения]|возглавить подразделение"
            "|принять командование подразделением",
        )
        yield Clause(
            {"post": "officer"},
            "become [an] officer|step down",
            "стать офицером|(сдать|сложить) командование",
        )
