"""A realm's figures, as rules read and change them."""

from voevoda.kit.abilities.state import Number
from voevoda.systems.realm.abilities.pieces import Pieces
from voevoda.systems.realm.mechanics.figures import SPEED, bonus
from voevoda.systems.realm.rules import LARGEST_NUMBER
from voevoda.systems.realm.state import Army, Character, Province

# The figures that a house or a province has as sums, each with the kind of piece that has it.
_SUMMED = {"strength": "army", "troops": "army", "wealth": "province", "population": "province"}


class Figures(Pieces):
    """Only `wealth` has its modifiers written into a field. The others' are added where used."""

    _has_new_wealth = False

    def figure(self, id_: str, name: str) -> Number | None:
        piece = self.piece(id_)
        own: Number | None
        if isinstance(piece, Army):
            own = self._army_figures(piece).get(name)
        elif isinstance(piece, Province):
            own = self._province_figures(piece).get(name, self._sum(id_, name, "army"))
        elif isinstance(piece, Character):
            own = {"hp": piece.hits, "max_hp": piece.full_hits}.get(name)
        else:
            own = self._house_figure(id_, name) if id_ in self.state.sides else None
        return None if own is None else own + bonus(piece, name)

    def add(self, id_: str, name: str, by: Number) -> None:
        """Until the turn's orders are paid for, a house's gold follows its income."""
        side = self.side_of(id_)
        if name == "wealth":
            before = self._income(side) if side else 0
            self.state.provinces[id_].add_wealth(int(by))
            by, self._has_new_wealth = self._income(side) - before if side else 0, True
        if side and name in ("wealth", "income") and not self.turn.is_paid:
            self.state.sides[side].gold += int(by)

    def gain(self, id_: str, name: str, by: Number) -> None:
        if name == "gold":
            self.turn.disclose_income(id_)
        field = "strength" if name == "troops" else name
        value = max(0, getattr(self.piece(id_), field)) + int(by)
        self.update(id_, **{field: max(0, value if name == "gold" else min(value, LARGEST_NUMBER))})

    def commit(self) -> None:
        if self._has_new_wealth:  # a rule may multiply the income that it is a part of
            self._has_new_wealth = False
            self.turn.abilities.settle_figures()

    def _army_figures(self, army: Army) -> dict[str, int]:
        rules = self.rules
        return {
            "strength": army.strength,
            "troops": army.strength,
            "attack_bonus": rules.attack_bonus,
            "defend_bonus": rules.defend_bonus,
            "order_cost": rules.order_cost,
            "speed": SPEED,
        }

    def _province_figures(self, land: Province) -> dict[str, int]:
        return {
            "wealth": land.own_wealth,
            "population": land.population,
            "siege_turns": self.rules.siege_turns,
            "siege_so_far": land.siege,
        }

    def _house_figure(self, side: str, name: str) -> Number | None:
        house = self.state.sides[side]
        is_bare = self._is_bare
        if name == "army_limit":
            return self.rules.army_limits[house.rank]
        if name == "income":
            return self._income(side, is_bare=is_bare)
        if name == "gold":
            shares = self._income(side) + bonus(house, "income") - self._income(side, is_bare=True)
            return max(0, house.gold - shares * is_bare)
        return self._sum(side, name, "army", "province")

    @property
    def _is_bare(self) -> bool:
        """A rule that is always on must see no other's share, even by way of a sum."""
        return self.turn.abilities.holdings.granted is not None

    def _sum(self, whole: str, name: str, *kinds: str) -> Number | None:
        if _SUMMED.get(name) not in kinds:
            return None
        parts = self.parts(whole, _SUMMED[name])
        total = sum(self.figure(id_, name) or 0 for id_ in parts)
        return total - sum(bonus(self.piece(id_), name) for id_ in parts if self._is_bare)

    def _income(self, side: str, *, is_bare: bool = False) -> int:
        """Before the rules that change the income itself."""
        state = self.state
        lands = (land for land in state.provinces.values() if land.owner == side)
        income = sum(land.own_wealth if is_bare else land.wealth for land in lands)
        if self.rules.upkeep == "every_turn":
            income -= sum(army.strength for army in state.armies_of(side).values())
        return max(0, income) + state.sides[side].extra_gold
