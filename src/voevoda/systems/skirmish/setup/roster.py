"""From a typed sheet to a unit: templates, classes and levels."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from voevoda.core.faults import Fault, Refusal, illegal, refuse_errors, unknown, unreadable
from voevoda.core.messages import Msg
from voevoda.core.spelling import canonical
from voevoda.systems.skirmish.rules import Rules
from voevoda.systems.skirmish.setup.scenario import UnitSheet
from voevoda.systems.skirmish.state import Side, Unit
from voevoda.systems.skirmish.tables.heroes import HeroClass
from voevoda.systems.skirmish.tables.troops import Figures

_ESSENTIAL = ("attack", "defence", "hp", "mobility")
_HEROES_ONLY = ("level", "level_ups", "attached_to")


def build_unit(rules: Rules, id_: str, side_id: str, side: Side, sheet: UnitSheet) -> Unit:
    """The unit, with its levels but not attached yet."""
    row: Figures | None = rules.templates[sheet.template] if sheet.template else None
    row = rules.classes[sheet.hero_class] if sheet.hero_class else row
    typed = sheet.model_fields_set
    figures = {
        key: getattr(sheet if row is None or key in typed else row, key)
        for key in Figures.model_fields
    }
    refuse_errors(_sheet_faults(sheet, figures, has_row=row is not None))
    if "undead" in figures["traits"]:
        figures["morale"] = None
    unit = Unit(
        name=sheet.name or id_,
        side=side_id,
        at=sheet.at,
        facing=sheet.facing or "n",
        max_hp=figures["hp"],
        template=sheet.template,
        **figures,
    )
    if sheet.hero_class:
        _make_hero(rules, unit, side, sheet)
    if unit.traits and rules.innate_powers(unit.traits) & {"invisible", "stealth"}:
        unit.invisible = True
    return unit


def _sheet_faults(sheet: UnitSheet, figures: dict[str, Any], *, has_row: bool) -> Iterator[Fault]:
    typed = sheet.model_fields_set
    if sheet.template and sheet.hero_class:
        yield illegal(Msg("skirmish-fault-template-and-class"))
    unarmed = has_row or "attack" in typed  # `attack: null` is meant
    lacking = [k for k in _ESSENTIAL if figures[k] is None and not (k == "attack" and unarmed)]
    if lacking:
        yield unreadable(Msg("skirmish-fault-figures", names=", ".join(lacking)))
    for key, needed in (("missile", "range"), ("arcing", "missile"), ("spells", "magic")):
        if figures[key] is not None and figures[needed] is None:
            yield unreadable(Msg("skirmish-fault-needs", name=key, needed=needed), key)
    if not sheet.hero_class:
        yield from (
            illegal(Msg("skirmish-fault-heroes-only"), k) for k in _HEROES_ONLY if k in typed
        )
    for key in ("at", "facing"):
        if sheet.attached_to is None and getattr(sheet, key) is None:
            yield unreadable(Msg("fault-missing"), key)
    if sheet.attached_to is not None and sheet.at is not None:
        yield illegal(Msg("skirmish-fault-attached-place"), "at")


def _make_hero(rules: Rules, hero: Unit, side: Side, sheet: UnitSheet) -> None:
    kind = rules.classes[sheet.hero_class or ""]
    gains = _level_gains(kind, sheet)
    if side.faction and not _is_open_to(kind, side.faction):
        message = Msg("skirmish-fault-faction", name=sheet.hero_class or "", faction=side.faction)
        raise Refusal(illegal(message, "class"))
    hero.hero_class, hero.level, hero.invisible = sheet.hero_class, sheet.level, kind.stealth
    hero.commands = kind.commands_per_battle + gains.pop("commands", 0)
    if sheet.hero_class == "berserker" and rules.berserker_commands == "round":
        hero.commands = None
    hero.assassination = gains.pop("assassination", 0)
    hero.science = kind.science + gains.pop("science", 0)
    hero.image, hero.economy = gains.pop("image", 0), gains.pop("economy", 0)
    hero.pride = (2 + sheet.level) * 5
    hero.price = max(0, hero.pride - side.image) * rules.price_per_pride
    for stat, by in gains.items():
        hero.modify(stat, by)


def _is_open_to(kind: HeroClass, faction: str) -> bool:
    own = canonical(faction)
    allowed = not kind.factions or own in map(canonical, kind.factions)
    return allowed and own not in map(canonical, kind.not_factions)


def _level_gains(kind: HeroClass, sheet: UnitSheet) -> Counter[Any]:
    faults = []
    if len(sheet.level_ups) >= sheet.level:
        message = Msg("skirmish-fault-level-ups", level=sheet.level, lists=len(sheet.level_ups))
        faults.append(illegal(message, "level_ups"))
    known = [pick for group in kind.level_ups for pick in group]
    gains: Counter[Any] = Counter()
    for index in range(sheet.level - 1):
        picks = (
            [canonical(p) for p in sheet.level_ups[index]] if index < len(sheet.level_ups) else []
        )
        for group in kind.level_ups:
            own = next((option for pick in picks for option in group if option == pick), None)
            pick = own or next(iter(group))
            gains[pick] += group[pick]
            if own:
                picks.remove(own)
        for spare in picks:
            twice = illegal(Msg("skirmish-fault-pick-twice", name=spare))
            fault = twice if spare in known else unknown("fault-unknown-value", spare, known)
            faults.append(fault.under("level_ups", index))
    refuse_errors(faults)
    return gains
