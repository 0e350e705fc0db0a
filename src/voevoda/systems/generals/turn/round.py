"""A round of the battle, from the secret strategies to the casualties."""

from collections.abc import Mapping

from voevoda.core.turns import Outcome
from voevoda.kit.abilities.action import uses_in
from voevoda.systems.generals.abilities.world import Theatre
from voevoda.systems.generals.actions.base import Moment
from voevoda.systems.generals.events import battle as ev
from voevoda.systems.generals.mechanics.legality import (
    ban_on,
    idle_strategy,
    is_open_strategy,
    is_stalemate,
)
from voevoda.systems.generals.mechanics.rolls import (
    command_skill,
    passes,
    standing_parts,
    strategy_parts,
)
from voevoda.systems.generals.orders import Order, apply_actions
from voevoda.systems.generals.state import Round
from voevoda.systems.generals.tables.numbers import WIPED_OUT, Part, itemised, total
from voevoda.systems.generals.turn.contest import roll_contest
from voevoda.systems.generals.turn.ending import end, end_if_decided, verdict
from voevoda.systems.generals.turn.exchange import SideResult, exchange, plan_of, shifted
from voevoda.systems.generals.turn.leaders import attempt_deeds, risks_in, suffer_misfortunes
from voevoda.systems.generals.turn.pursuit import pursue

_RALLY = Part("rally", -2)


def play_round(world: Theatre, orders: Mapping[str, Order]) -> None:
    world.events += apply_actions(Moment.ROUND_START, world.rules, world.state, orders, world.dice)
    _RoundResolver(world, orders).play()


class _RoundResolver:
    def __init__(self, world: Theatre, orders: Mapping[str, Order]) -> None:
        self.world, self.rules, self.battle = world, world.rules, world.state
        self.orders, self.engine, self.tell = orders, world.engine, world.events.append
        # A wound counts only from the next round.
        self.health = {id_: side.commander for id_, side in self.battle.sides.items()}
        self.strategies: dict[str, str] = {}
        self.parley_refused: set[str] = set()
        self.winner: str | None = None

    def play(self) -> None:
        world, battle = self.world, self.battle
        casualties = {id_: side.casualties for id_, side in battle.sides.items()}
        position = {id_: side.position for id_, side in battle.sides.items()}
        battle.margin, world.risks = 0, risks_in(battle, self.orders)
        self.tell(ev.RoundBegan(seen_by=None, round=world.round, minutes=world.field.round_minutes))
        self.engine.start_round(uses_in(self.orders))
        if not self._is_decided:
            self._choose()
            self._fight()
        self.engine.fire("round_end")
        is_last = world.round >= self.rules.max_rounds
        battle.rounds += (Round(casualties, position, self.strategies, self.winner),)
        if end_if_decided(world, self._pursue):
            return
        world.strategies, world.risks, world.margins = {}, {}, {}
        self.engine.next_round()
        if not end_if_decided(world, self._pursue) and is_last:
            end(world, Outcome(), "stalemate")

    @property
    def _is_decided(self) -> bool:
        """Rules can end a battle before anyone rolls."""
        return self.engine.is_on and verdict(self.battle, self.world.escaped) is not None

    def _pursue(self, victor: str) -> None:
        pursue(self.world, victor, self.orders[victor], self.health[victor])

    def _change(self, side: str, strategy: str, why: ev.Why) -> None:
        before, self.strategies[side] = self.strategies.get(side), strategy
        self.tell(
            ev.StrategyChanged(
                seen_by=(side,), side=side, strategy=strategy, instead_of=before, why=why
            )
        )

    def _is_barred(self, side: str, strategy: str) -> bool:
        """By what rules have done since the order was checked."""
        return self.engine.is_on and ban_on(self.world.field, side, strategy) is not None

    def _choose(self) -> None:
        """Fill in missing orders, answer a parley, and react to a slow enemy."""
        for side, order in self.orders.items():
            if order.strategy:
                self.strategies[side] = order.strategy
            if not order.strategy or self._is_barred(side, order.strategy):
                why: ev.Why = "barred" if order.strategy else "idle"
                self._change(side, idle_strategy(self.world.field, side), why)
        slow = {side: self.rules.strategies[name].slow for side, name in self.strategies.items()}
        asking = [side for side, name in self.strategies.items() if name == "parley"]
        accepted = all(side in asking or self._accepts_parley(side) for side in self.orders)
        for side in asking:
            self.tell(ev.Parley(seen_by=None, side=side, accepted=accepted))
        if asking and accepted:
            self.strategies = dict.fromkeys(self.strategies, "parley")
            return
        self.parley_refused = set(asking)
        self.strategies |= dict.fromkeys(asking, "defence")
        for side, order in self.orders.items():
            has_time = slow[self.battle.enemy(side)] and not slow[side]
            if order.if_slow and has_time and not self._is_barred(side, order.if_slow):
                self._change(side, order.if_slow, "slow")

    def _accepts_parley(self, side: str) -> bool:
        is_willing = self.orders[side].accept_parley
        return is_willing and not self.rules.has_power(self.battle.sides[side], "cannot:parley")

    def _fight(self) -> None:
        if "parley" in self.strategies.values():
            self._announce()
            return
        kinds = {side: self.rules.strategies[name].kind for side, name in self.strategies.items()}
        confused = (id_ for id_, side in self.battle.sides.items() if side.confused)
        rallying = [side for side in confused if self.strategies[side] == "rally"]
        for side in kinds if is_stalemate(self.rules, self.strategies.values()) else ():
            self._change(side, "skirmish", "stalemate")
        for side, name in self.strategies.items():
            seen_by = None if is_open_strategy(self.rules, name) else (side,)
            self.tell(ev.StrategyPlayed(seen_by=seen_by, side=side, strategy=name))
        self._announce()
        is_let_go = self.rules.free_retreat and set(kinds.values()) == {"retreat", "defence"}
        if is_let_go or set(kinds.values()) == {"retreat"}:
            for side in (side for side, kind in kinds.items() if kind == "retreat"):
                self.world.escape(side)
        elif not self._is_decided:
            self._contest()
            for side in rallying:
                self._rally(side)
        self.engine.run()

    def _announce(self) -> None:
        """The strategies' own effects act, and then the rules that answer them."""
        if not self.engine.is_on:
            return
        self.world.strategies = self.strategies
        self.engine.settle()
        played = [(s, self.battle.enemy(s), name) for s, name in sorted(self.strategies.items())]
        for side, enemy, name in played:
            self.engine.carry(f"strategies:{name}", side, enemy)
        for side, enemy, name in played:
            self.engine.note("plays", side, enemy, [name])
            if self.rules.strategies[name].kind in ("attack", "raid"):
                self.engine.note("attacks", side, enemy, [name])
                self.engine.note("attacked", enemy, side, [name])
        self.engine.run()

    def _target(self, side: str, deeds: int) -> ev.StrategyRolled:
        field, against = self.world.field, self.strategies[self.battle.enemy(side)]
        halved = self.rules.strategies[against].halves_defence
        parts = itemised(
            *standing_parts(field, side),
            *strategy_parts(field, side, self.strategies[side], halved=halved),
            Part(
                "parley", self.rules.strategies["parley"].modifier * (side in self.parley_refused)
            ),
            Part("deeds", deeds),
        )
        self.battle.sides[side].target = target = total(parts)
        return ev.StrategyRolled(
            seen_by=(side,), rolls=(f"{side}.strategy",), side=side, parts=parts, target=target
        )

    def _roll(self) -> int:
        """The first side's lead. Either side's deeds can set off rules that change both sums."""
        world, (first, second) = self.world, self.battle.sides
        first_deeds, told = attempt_deeds(world, first), len(world.events)
        second_deeds = attempt_deeds(world, second)
        self.engine.run()
        for side in self.battle.sides if self.rules.book.secrets else ():
            self.engine.disclose_to_owner(side, "strategy", "modifier", "defence_bonus", "works")
            for unit in self.battle.active(side):
                self.engine.disclose_to_owner(unit, "strength")
        rolled = self._target(first, first_deeds), self._target(second, second_deeds)
        world.events.insert(told, rolled[0])
        self.tell(rolled[1])
        return roll_contest(world, *rolled)

    def _contest(self) -> None:
        world, battle = self.world, self.battle
        (first, second), lead = battle.sides, self._roll()
        plans = {s: plan_of(self.rules, battle, s, name) for s, name in self.strategies.items()}
        battle.margin, *both = exchange(self.rules.result_ladder, plans[first], plans[second], lead)
        shares, ahead = dict(zip(battle.sides, both, strict=True)), first if lead > 0 else second
        self.winner = ahead if battle.margin else None
        world.margins = dict.fromkeys(battle.sides, battle.margin)
        adjusted_by = self.strategies[ahead] if battle.margin != abs(lead) else None
        self.tell(
            ev.MarginComputed(
                seen_by=(), rolled=abs(lead), margin=battle.margin, strategy=adjusted_by
            )
        )
        self.tell(ev.RoundDecided(seen_by=None, winner=self.winner))
        losses = self._take_casualties(shares)
        advantage = battle.sides[first].position - battle.sides[second].position
        moves = (plans[first], shares[first]), (plans[second], shares[second])
        world.set_lead(first, shifted(advantage, *moves))
        self._announce_result()
        for side in (side for side, share in shares.items() if share.escapes):
            world.escape(side)
        for side in shares if self.rules.misfortunes else ():
            suffer_misfortunes(world, side, losses[side])

    def _take_casualties(self, shares: Mapping[str, SideResult]) -> dict[str, int]:
        """Both sides' are worked out before either takes any."""
        enemy, played = self.battle.enemy, self.strategies
        harms = {
            id_: self.engine.harm(enemy(id_), id_, share.casualties, [played[enemy(id_)]])
            for id_, share in shares.items()
        }
        for id_, (casualties, by_rules) in harms.items():
            self.tell(
                ev.CasualtiesComputed(
                    seen_by=(),
                    side=id_,
                    table=shares[id_].table,
                    adjustments=shares[id_].adjustments,
                    result=casualties,
                    by_rules=by_rules,
                )
            )
            self.world.damage(id_, casualties, enemy(id_))
        return {id_: casualties for id_, (casualties, _) in harms.items()}

    def _announce_result(self) -> None:
        if not self.engine.is_on:
            return
        for side, name in sorted(self.strategies.items()):
            moment = "ties" if self.winner is None else "wins" if side == self.winner else "loses"
            self.engine.note(moment, side, self.battle.enemy(side), [name])
        self.engine.settle()
        self.engine.run()

    def _rally(self, id_: str) -> None:
        side, roll = self.battle.sides[id_], f"{id_}.rally"
        if side.casualties >= WIPED_OUT or not side.confused:
            return
        self.engine.disclose_to_owner(id_, "leadership")
        parts = (*command_skill(self.rules, side, "leadership", self.health[id_]), _RALLY)
        success = self.engine.dice.outcome(passes, roll, total(parts))
        side.confused = not success
        self.tell(
            ev.LeadershipChecked(
                seen_by=(id_,),
                rolls=(roll,),
                side=id_,
                purpose="rally",
                parts=parts,
                success=success,
            )
        )
        if success:
            self.engine.note("rallies", id_)
