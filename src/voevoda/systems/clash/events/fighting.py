"""What happens in a round."""

from typing import Literal

from voevoda.core.events import Who, event
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line
from voevoda.core.system import Names
from voevoda.kit.army.morale import Verdict
from voevoda.kit.character_sheet import skill_name, tell_pool
from voevoda.kit.terms import Terms
from voevoda.systems.clash.events.base import NAMES, Ids, SideEvent, gains, modifiers, two_dice


@event("episode", "clash-episode")
class EpisodeEntered(SideEvent):
    hits: int
    modifier: int
    morale: int
    why: str

    def tell(self, names: Names) -> Line:
        hits = [Msg("clash-episode-hits", hits=self.hits)] if self.hits else []
        effects = [*hits, *gains(self.modifier, self.morale)] or [Msg("clash-episode-nothing")]
        return Line(_with_why(self.sentence(names, effects=joined(effects)), self.why))


@event("leader_changed", "clash-leader-{status}")
class LeaderChanged(SideEvent):
    leader: Who
    status: Literal["active", "out"]
    why: str = ""

    def tell(self, names: Names) -> Line:
        return Line(_with_why(self.sentence(names), self.why), style="strong")


@event("committed", "clash-committed")
class Committed(SideEvent):
    secrets = ("reserve",)

    units: Ids
    reserve: tuple[str, ...] | None

    def tell(self, names: Names) -> Line:
        reserve = self.reserve and Msg("clash-reserve", units=NAMES.text(self.reserve, names))
        return Line(self.sentence(names), reserve or None)


@event("checked")
class Checked(SideEvent):
    leader: Who
    skill: str
    sure: int
    successes: int
    needed: int
    attack: int
    morale: int

    def tell(self, names: Names) -> Line:
        key = "clash-check-passed" if self.successes >= self.needed else "clash-check-failed"
        skill, bonus = skill_name(self.skill), joined(gains(self.attack, self.morale))
        pool = Msg("clash-needed", pool=tell_pool(self.faces[0], sure=self.sure), need=self.needed)
        return Line(self.sentence(names, key, skill=skill, gains=bonus), pool)


@event("attacked", "clash-attacked")
class Attacked(SideEvent):
    secrets = ("br",)

    br: float | None
    dice: int
    hit_on: int
    terms: Terms
    need: int
    hits: int

    def tell(self, names: Names) -> Line:
        faces = joined(sorted(self.faces[0], reverse=True), " ")
        parts = [] if self.br is None else [Msg("clash-rating", br=self.br)]
        parts.append(Msg("clash-attack-dice", dice=self.dice, need=self.need, faces=faces))
        if self.terms:
            parts.append(Msg("clash-attack-terms", usual=self.hit_on, terms=modifiers(self.terms)))
        text = self.sentence(names, harm=Msg("clash-harm", hits=self.hits))
        return Line(text, joined(parts, "; "))


@event("silent", "clash-silent-{why}")
class NoAttack(SideEvent):
    why: Literal["surprised", "nobody"]


@event("losses", "clash-lost-{cause}")
class LossesTaken(SideEvent):
    secrets = ("pending",)

    cause: Literal["attack", "episode"]
    hits: int
    destroyed: Ids
    pending: float | None

    def tell(self, names: Names) -> Line:
        detail = Msg("clash-pending", pending=self.pending) if self.pending else None
        if not self.destroyed:
            return Line(self.sentence(names, f"clash-held-{self.cause}"), detail)
        return Line(self.sentence(names, count=len(self.destroyed)), detail, "strong")


@event("morale_due", "clash-morale-due")
class MoraleDue(SideEvent):
    secrets = ("break_point",)

    lost: int
    break_point: int | None

    def tell(self, names: Names) -> Line:
        limit = self.break_point and Msg("clash-break-point", limit=self.break_point)
        return Line(self.sentence(names), limit, "strong")


@event("morale", "clash-verdict-{verdict}")
class MoraleRolled(SideEvent):
    secrets = ("terms",)

    unit: Who
    terms: Terms | None
    verdict: Verdict

    def tell(self, names: Names) -> Line:
        detail = two_dice(self.faces[0], self.terms)
        return Line(self.sentence(names), detail, "strong" if self.verdict == "routed" else "plain")


def _with_why(text: Text, why: str) -> Text:
    return joined((text, why), " ") if why else text
