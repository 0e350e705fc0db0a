"""A campaign's post: what has happened, and each force as it stands."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Literal

from voevoda.campaign.notes import Note
from voevoda.campaign.state import Force, TroopRecord
from voevoda.campaign.view import CampaignView
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line, Table, called
from voevoda.render.posts.document import Block, BlockWriter


def note_lines(notes: Iterable[Note]) -> Iterator[Line]:
    day = None
    for note in notes:
        if note.day != day:
            day = note.day
            yield Line(Msg("campaign-day", day=day), style="heading")
        style: Literal["strong", "plain"] = "strong" if note.what.startswith("battle") else "plain"
        yield Line(Msg(f"{note.catalogue}-note-{note.what}", **note.values), style=style)


def campaign_post(view: CampaignView, conditions: Mapping[str, Text], language: str) -> list[Block]:
    write = BlockWriter(language)
    blocks: list[Block] = [write.heading(view.title or Msg("campaign-title"), 1)]
    if view.viewer != "public":
        name = view.names.get(view.viewer, view.viewer)
        private = Msg("story-for-gm") if view.viewer == "gm" else Msg("story-for-player", name=name)
        blocks += write.blocks([Line(private, style="private")])
    undone = (Line(Msg("campaign-undone", day=undo.day, why=undo.why)) for undo in view.undos)
    blocks += write.blocks([*note_lines(view.notes), *undone])
    blocks.append(write.heading(Msg("campaign-today", day=view.day, turn=view.turn), 2))
    running = (b.title for b in view.battles.values() if b.status in ("running", "reopened"))
    blocks += write.blocks(Line(Msg("campaign-running", battle=title)) for title in running)
    for id_, faction in view.factions.items():
        blocks.append(write.heading(faction.name, 2))
        blocks += write.blocks([*_treasury(view, id_), *_forces(view, id_, conditions)])
    if view.prisoners:
        blocks += write.blocks([_prisoners(view)])
    return blocks


def _prisoners(view: CampaignView) -> Table:
    rows = tuple(
        (
            id_,
            view.names[p.troop],
            Msg("campaign-at-work", men=p.men, working=p.working) if p.working else p.men,
            view.names.get(p.captor, p.captor),
            p.men * p.ransom,
        )
        for id_, p in view.prisoners.items()
    )
    columns = _columns("id", "troop", "count", "captor", "ransom")
    return Table(Msg("campaign-prisoners"), columns, rows)


def _columns(*names: str) -> tuple[Text, ...]:
    return tuple(Msg(f"campaign-column-{name}") for name in names)


def _treasury(view: CampaignView, id_: str) -> Iterator[Line]:
    faction, upkeep, heads = view.factions[id_], view.upkeep[id_], view.heads[id_]
    if faction.accounts or upkeep.money:
        accounts = (
            joined((Msg(f"campaign-account-{account}"), coins), " ")
            for account, coins in faction.accounts.items()
        )
        money = Msg("campaign-money", money=faction.money, upkeep=round(upkeep.money, 1))
        yield Line(money, joined(accounts))
    if faction.limit is not None or upkeep.limit:
        limit = "∞" if faction.limit is None else faction.limit
        yield Line(Msg("campaign-limit", used=upkeep.limit, limit=limit))
    if faction.reserves:
        yield Line(Msg("campaign-reserves", men=faction.reserves))
    yield Line(Msg("campaign-heads", **asdict(faction.tally), **asdict(heads)))


def _forces(view: CampaignView, faction: str, conditions: Mapping[str, Text]) -> Iterator[Table]:
    for force_id, force in view.forces.items():
        rows = tuple(
            (
                called(id_, t.name),
                f"{t.men}/{t.full}",
                joined(_remarks(view, t, conditions.get(id_))),
            )
            for id_, t in view.troops.items()
            if t.force == force_id
        )
        if force.faction == faction:
            key = "campaign-force-besieged" if force.besieged else "campaign-force"
            title = Msg(key, name=force.name, id=force_id, place=view.places[force.place].name)
            whole = joined((title, *_stance(view, force)))
            yield Table(whole, _columns("troop", "men", "notes"), rows)


def _stance(view: CampaignView, force: Force) -> Iterator[Text]:
    if force.stance:
        yield view.stances[force.stance]
    if force.next_stance:
        yield Msg("campaign-from-morning", stance=view.stances[force.next_stance])


def _remarks(view: CampaignView, troop: TroopRecord, condition: Text | None) -> Iterator[Text]:
    if troop.arrives > view.day:
        yield Msg("campaign-arrives", day=troop.arrives)
    yield from (Msg("campaign-healing", men=men, day=day) for men, day in troop.healing)
    if condition and troop.living:
        yield condition
