"""A round of the battle, from the secret strategies to the casualties."""

from collections.abc import Iterator, Mapping

from voevoda.core.dice import Dice
from voevoda.core.events import Event
from voevoda.systems.generals.actions.base import Moment
from voevoda.systems.generals.events import battle as ev
from voevoda.systems.generals.mechanics.forces import Battlefield
from voevoda.systems.generals.mechanics.legality import (
    idle_strategy,
    is_open_strategy,
    is_stalemate,
)
from voevoda.systems.generals.mechanics.rolls import (
    command_skill,
    dice_lead,
    passes,
    standing_parts,
    strategy_parts,
)
from voevoda.systems.generals.orders import Order, apply_actions
from voevoda.systems.generals.rules import Rules
from voevoda.systems.generals.state import Battle, Round
from voevoda.systems.generals.tables.numbers import WIPED_OUT, Part, itemised, total
from voevoda.systems.generals.turn.ending import conclude
from voevoda.systems.generals.turn.exchange import Plan, SideResult, exchange, plan_of, shifted
from voevoda.systems.generals.turn.leaders import attempt_deeds, suffer_misfortunes

_RALLY = Part("rally", -2)


def play_round(
    rules: Rules, battle: Battle, orders: Mapping[str, Order], dice: Dice
) -> Iterator[Event]:
    yield from apply_actions(Moment.ROUND_START, rules, battle, orders, dice)
    yield from _RoundResolver(Battlefield(rules, battle), orders, dice).play()


class _RoundResolver:
    def __init__(self, field: Battlefield, orders: Mapping[str, Order], dice: Dice) -> None:
        self.field, self.rules, self.battle = field, field.rules, field.battle
        self.orders, self.dice = orders, dice
        # A wound counts only from the next round.
        self.leadership = {
            i: command_skill(self.rules, s, "leadership") for i, s in self.battle.sides.items()
        }
        self.strategies: dict[str, str] = {}
        self.parley_refused: set[str] = set()
        self.escaped: list[str] = []
        self.winner: str | None = None

    def play(self) -> Iterator[Event]:
        battle = self.battle
        casualties = {id_: side.casualties for id_, side in battle.sides.items()}
        position = {id_: side.position for id_, side in battle.sides.items()}
        battle.margin = 0
        yield ev.RoundBegan(
            seen_by=None, round=len(battle.rounds) + 1, minutes=self.field.round_minutes
        )
        yield from self._choose()
        if "parley" not in self.strategies.values():
            yield from self._fight()
        battle.rounds += (Round(casualties, position, self.strategies, self.winner),)
        yield from conclude(self.field, self.escaped, self.orders, self.leadership, self.dice)

    def _change(self, side: str, strategy: str, why: ev.Why) -> Event:
        before, self.strategies[side] = self.strategies.get(side), strategy
        return ev.StrategyChanged(
            seen_by=(side,), side=side, strategy=strategy, instead_of=before, why=why
        )

    def _choose(self) -> Iterator[Event]:
        """Fill in missing orders, answer a parley, and react to a slow enemy."""
        for side, order in self.orders.items():
            if order.strategy:
                self.strategies[side] = order.strategy
            else:
                yield self._change(side, idle_strategy(self.field, side), "idle")
        slow = {side: self.rules.strategies[name].slow for side, name in self.strategies.items()}
        asking = [side for side, name in self.strategies.items() if name == "parley"]
        accepted = all(side in asking or order.accept_parley for side, order in self.orders.items())
        yield from (ev.Parley(seen_by=None, side=side, accepted=accepted) for side in asking)
        if asking and accepted:
            self.strategies = dict.fromkeys(self.strategies, "parley")
            return
        self.parley_refused = set(asking)
        self.strategies |= dict.fromkeys(asking, "defence")
        for side, order in self.orders.items():
            if order.if_slow and slow[self.battle.enemy(side)] and not slow[side]:
                yield self._change(side, order.if_slow, "slow")

    def _fight(self) -> Iterator[Event]:
        kinds = {side: self.rules.strategies[name].kind for side, name in self.strategies.items()}
        confused = (id_ for id_, side in self.battle.sides.items() if side.confused)
        rallying = [side for side in confused if self.strategies[side] == "rally"]
        if is_stalemate(self.rules, self.strategies.values()):
            yield from [self._change(side, "skirmish", "stalemate") for side in kinds]
        for side, name in self.strategies.items():
            seen_by = None if is_open_strategy(self.rules, name) else (side,)
            yield ev.StrategyPlayed(seen_by=seen_by, side=side, strategy=name)
        is_let_go = self.rules.free_retreat and set(kinds.values()) == {"retreat", "defence"}
        if is_let_go or set(kinds.values()) == {"retreat"}:
            self.escaped = [side for side, kind in kinds.items() if kind == "retreat"]
            return
        yield from self._contest()
        for side in rallying:
            if self.battle.sides[side].casualties < WIPED_OUT:
                yield self._rally(side)

    def _roll_for(self, side: str) -> Iterator[Event]:
        deeds = list(attempt_deeds(self.rules, self.battle, side, self.orders[side], self.dice))
        yield from deeds
        against = self.rules.strategies[self.strategies[self.battle.enemy(side)]]
        parts = itemised(
            *standing_parts(self.field, side),
            *strategy_parts(self.field, side, self.strategies[side], halved=against.halves_defence),
            Part(
                "parley", self.rules.strategies["parley"].modifier * (side in self.parley_refused)
            ),
            Part("deeds", sum(deed.bonus for deed in deeds)),
        )
        self.battle.sides[side].target = total(parts)
        yield ev.StrategyRolled(
            seen_by=(side,),
            rolls=(f"{side}.strategy",),
            side=side,
            parts=parts,
            target=total(parts),
        )

    def _contest(self) -> Iterator[Event]:
        battle = self.battle
        first, second = battle.sides
        yield from self._roll_for(first)
        yield from self._roll_for(second)
        lead = (battle.sides[first].target or 0) - (battle.sides[second].target or 0)
        lead += self.dice.outcome(dice_lead, f"{first}.strategy", f"{second}.strategy")
        plans = {s: plan_of(self.rules, battle, s, name) for s, name in self.strategies.items()}
        battle.margin, *both = exchange(self.rules.result_ladder, plans[first], plans[second], lead)
        shares, ahead = dict(zip(battle.sides, both, strict=True)), first if lead > 0 else second
        self.winner = ahead if battle.margin else None
        self.escaped = [side for side, share in shares.items() if share.escapes]
        adjusted_by = self.strategies[ahead] if battle.margin != abs(lead) else None
        yield ev.MarginComputed(
            seen_by=(), rolled=abs(lead), margin=battle.margin, strategy=adjusted_by
        )
        yield ev.RoundDecided(seen_by=None, winner=self.winner)
        for side, share in shares.items():
            yield from self._take_casualties(side, share)
        yield from self._shift((plans[first], shares[first]), (plans[second], shares[second]))
        for side, share in shares.items() if self.rules.misfortunes else ():
            yield from suffer_misfortunes(
                self.rules, battle, side, self.orders[side], share.casualties, self.dice
            )

    def _take_casualties(self, id_: str, share: SideResult) -> Iterator[Event]:
        side = self.battle.sides[id_]
        taken = min(share.casualties, WIPED_OUT - side.casualties)
        side.casualties += taken
        yield ev.CasualtiesComputed(
            seen_by=(),
            side=id_,
            table=share.table,
            adjustments=share.adjustments,
            result=share.casualties,
        )
        yield ev.CasualtiesTaken(seen_by=None, side=id_, taken=taken, total=side.casualties)

    def _shift(
        self, first: tuple[Plan, SideResult], second: tuple[Plan, SideResult]
    ) -> Iterator[Event]:
        one, other = self.battle.sides.values()
        advantage = shifted(one.position - other.position, first, second)
        for (id_, side), lead in zip(
            self.battle.sides.items(), (advantage, -advantage), strict=True
        ):
            before, side.position = side.position, max(lead, 0)
            if side.position != before:
                yield ev.PositionChanged(
                    seen_by=None, side=id_, before=before, position=side.position
                )

    def _rally(self, side: str) -> Event:
        parts, roll = (*self.leadership[side], _RALLY), f"{side}.rally"
        success = self.dice.outcome(passes, roll, total(parts))
        self.battle.sides[side].confused = not success
        return ev.LeadershipChecked(
            seen_by=(side,), rolls=(roll,), side=side, purpose="rally", parts=parts, success=success
        )
