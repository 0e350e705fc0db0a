"""The entries that decide what becomes of prisoners."""

from collections.abc import Iterator

from pydantic import Field

from voevoda.campaign import setup
from voevoda.campaign.entry import Entry
from voevoda.campaign.notes import Note, factions_note
from voevoda.campaign.quartermasters import Quartermasters
from voevoda.campaign.setup import Coins
from voevoda.campaign.state import CampaignState, Prisoners
from voevoda.core.faults import Refusal, find, illegal
from voevoda.core.messages import Msg


class Release(Entry):
    release: str
    ransom: Coins | None = Field(default=None, ge=0)  # none: their full price

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        group = find(state.prisoners, self.release, "release")
        troop, owner = state.troops[group.troop], state.faction_of(group.troop)
        coins = group.men * group.ransom if self.ransom is None else self.ransom
        setup.pay(owner, "ransom", coins)
        if group.captor in state.factions:
            state.factions[group.captor].add_money("ransom", coins)
        # Those whose places have been filled, or whose troop is no more, go home.
        back = 0 if troop.is_disbanded else min(group.men, max(0, troop.full - troop.living))
        troop.men += back
        owner.tally.discharged += group.men - back
        del state.prisoners[self.release]
        yield _note(state, "released", group, men=group.men, coins=coins)


class Sell(Entry):
    sell: str
    men: int | None = Field(default=None, ge=1)  # none: all of them
    price: Coins | None = Field(default=None, ge=0)  # for each; none: his ransom

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        group = find(state.prisoners, self.sell, "sell")
        men = _some_of(group, self.men)
        group.men -= men
        group.working = min(group.working, group.men)
        if not group.men:
            del state.prisoners[self.sell]
        state.faction_of(group.troop).tally.sold += men
        yield _note(state, "sold", group, men=men)
        if seller := state.factions.get(group.captor):
            coins = men * (group.ransom if self.price is None else self.price)
            seller.add_money("sales", coins)
            yield factions_note(state, "sales", group.captor, faction=seller.name, coins=coins)


class Work(Entry):
    work: str
    men: int | None = Field(default=None, ge=0)  # none: all of them
    earns: float | None = Field(default=None, ge=0, le=10**6)  # each, in a month

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        group = find(state.prisoners, self.work, "work")
        group.working = _some_of(group, self.men)
        if not group.working:
            yield _note(state, "work-ended", group)
            return
        group.earns = self._usual(quartermasters, group) if self.earns is None else self.earns
        yield _note(state, "put-to-work", group, men=group.working)

    def _usual(self, quartermasters: Quartermasters, group: Prisoners) -> float:
        battle = quartermasters.state.battles.get(self.work.rpartition("/")[0])
        system = battle.rules if battle else quartermasters.state.troops[group.troop].keeper
        if not (earns := group.earns or quartermasters.by_system[system].labour()):
            raise Refusal(illegal(Msg("campaign-fault-earns"), "earns"))
        return earns


class Execute(Entry):
    execute: str

    def apply(self, quartermasters: Quartermasters, state: CampaignState) -> Iterator[Note]:
        group = find(state.prisoners, self.execute, "execute")
        state.faction_of(group.troop).tally.dead += group.men
        del state.prisoners[self.execute]
        yield _note(state, "executed", group, men=group.men)


def _some_of(group: Prisoners, men: int | None) -> int:
    if men is not None and men > group.men:
        raise Refusal(illegal(Msg("campaign-fault-few-prisoners", men=group.men), "men"))
    return group.men if men is None else men


def _note(state: CampaignState, what: str, group: Prisoners, **values: int) -> Note:
    """A note for the prisoners' own faction and for their captor."""
    parties = state.faction_id(group.troop), group.captor
    return factions_note(state, what, *parties, troop=state.troops[group.troop].name, **values)
