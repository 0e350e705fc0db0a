"""Odds as lines and tables, not yet translated."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from voevoda.core.limits import MAX_BOT_TURNS
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.story import Line, Table
from voevoda.odds import labels
from voevoda.odds.balance import Sweep
from voevoda.odds.battle import BattleOdds
from voevoda.odds.expression import Distribution
from voevoda.odds.labels import percent
from voevoda.odds.luck import Luck, SideLuck
from voevoda.odds.order import ActorOdds, OrderOdds, Variant
from voevoda.odds.subjects import Caption

OddsResult: TypeAlias = Distribution | BattleOdds | OrderOdds | Sweep | Luck

_BAR = 20
_MOST_ROWS, _MOST_MARKS = 100, 4
# The highest percentile for each word that describes luck.
_VERDICTS = (
    (0.025, "odds-luck-awful"),
    (0.16, "odds-luck-poor"),
    (0.84, "odds-luck-usual"),
    (0.975, "odds-luck-good"),
    (1, "odds-luck-superb"),
)


def parts(result: OddsResult) -> list[Line | Table]:
    match result:
        case Distribution():
            return list(_distribution(result))
        case BattleOdds():
            return list(_battle(result))
        case OrderOdds():
            return list(_order(result))
        case Sweep():
            return list(_sweep(result))
        case Luck():
            return list(_luck(result))


def _bar(share: float) -> str:
    return "█" * round(_BAR * share)


def _heading(caption: Caption) -> Iterator[Line]:
    yield Line(caption.title, style="heading")
    is_secret = caption.viewer.is_gm or caption.viewer.side is not None
    yield Line(labels.whose_view(caption), style="private" if is_secret else "plain")


def _guesses(caption: Caption) -> Iterator[Line]:
    if not caption.viewer.is_gm:
        yield Line(Msg("odds-guessed"))


def _distribution(distribution: Distribution) -> Iterator[Line | Table]:
    bands = list(labels.bands(distribution, _MOST_ROWS))
    peak = max(chance for _, chance in bands)
    tail = sum(chance for value, chance in distribution.chances.items() if value >= bands[0][0][0])
    rows = []
    for band, chance in bands:
        value = band[0] if len(band) == 1 else joined((band[0], band[-1]), "…")
        rows.append((value, percent(chance), percent(tail), _bar(chance / peak)))
        tail -= chance
    columns = (Msg("odds-value"), Msg("odds-chance"), Msg("odds-at-least"), "")
    yield Table(distribution.text, columns, tuple(rows))
    yield Line(Msg("odds-mean", mean=round(distribution.mean, 3) + 0.0))


def _battle(odds: BattleOdds) -> Iterator[Line | Table]:
    names, runs = odds.caption.names, odds.runs
    ends: list[tuple[Text, float]] = [(names[side], share) for side, share in odds.win.items()]
    ends.append((Msg("story-draw"), odds.draw))
    yield from _heading(odds.caption)
    rows = tuple((name, percent(share, runs), _bar(share)) for name, share in ends)
    yield Table("", (Msg("odds-winner"), Msg("odds-chance"), ""), rows)
    yield Line(labels.length(odds))
    if odds.survival:
        units = tuple(
            (names[odds.units[id_]], names[id_], percent(share, runs), _bar(share))
            for id_, share in odds.survival.items()
        )
        yield Table("", (Msg("odds-side"), Msg("odds-unit"), Msg("odds-survives"), ""), units)
    yield Line(labels.method(odds))
    if runs and odds.survival:
        yield Line(Msg("odds-survival-error", error=percent(odds.survival_error, runs)))
    yield from _remarks(odds)


def _remarks(odds: BattleOdds) -> Iterator[Line]:
    *chosen, (_, others) = odds.bots
    if chosen:
        players = ((odds.caption.names.get(id_ or "", id_ or ""), bot) for id_, bot in chosen)
        named = (joined((name, Msg(f"bots-name-{bot}")), " — ") for name, bot in players)
        yield Line(Msg("odds-bots", bots=joined(named), others=Msg(f"bots-name-{others}")))
    else:
        yield Line(Msg("odds-bot", bot=Msg(f"bots-name-{others}")))
    if sum(odds.win.values()) + odds.draw > 1.000001:
        yield Line(Msg("odds-allies"))
    if odds.endless:
        yield Line(Msg("odds-endless", share=percent(odds.endless, odds.runs), turns=MAX_BOT_TURNS))
    yield from _guesses(odds.caption)


def _order(odds: OrderOdds) -> Iterator[Line | Table]:
    yield from _heading(odds.caption)
    for actor, found in odds.actors.items():
        title = joined((odds.caption.names[actor], found.order), ": ")
        rows = tuple((mark, percent(share, odds.runs), _bar(share)) for mark, share in found.marks)
        if rows:
            yield Table(title, (Msg("odds-result"), Msg("odds-chance"), ""), rows)
        else:
            yield Line(title, Msg("odds-no-marks"), "strong")
    yield Line(labels.method(odds))  # the variants have fewer runs, so it must not follow them
    for actor, found in odds.actors.items():
        yield from _variants(odds.caption.names[actor], found, odds.horizon)
    yield Line(Msg("odds-foes-answer" if odds.foes_answer else "odds-foes-hold"))
    yield from _guesses(odds.caption)


def _variants(name: str, found: ActorOdds, horizon: int) -> Iterator[Line | Table]:
    if not found.variants:
        return
    marks, rows = _deciding_marks(found.variants), []
    for rank, variant in enumerate(found.variants):
        notes = [Msg("odds-near-best" if rank else "odds-best")] if variant.is_near_best else []
        notes += [Msg("odds-given")] if variant.is_given else []
        chances = (joined((round(100 * dict(variant.marks).get(m, 0)), "%"), "") for m in marks)
        rows.append((variant.order, round(100 * variant.standing), joined(notes), *chances))
    columns = (Msg("odds-order"), Msg("odds-standing"), "", *marks)
    yield Table(joined((name, Msg("odds-variants")), " · "), columns, tuple(rows))
    yield Line(Msg("odds-standing-means", turns=horizon))


def _deciding_marks(variants: Sequence[Variant]) -> list[Text]:
    """Those whose chances differ the most between the variants."""
    chances = [dict(variant.marks) for variant in variants]

    def difference(mark: Text) -> float:
        shares = [own.get(mark, 0) for own in chances]
        return max(shares) - min(shares)

    marks = dict.fromkeys(mark for own in chances for mark in own)
    return sorted(marks, key=difference, reverse=True)[:_MOST_MARKS]


def _sweep(sweep: Sweep) -> Iterator[Line | Table]:
    names, sides = sweep.caption.names, list(sweep.points[0][1].win)
    rows = tuple(
        (
            labels.value_text(value),
            *(percent(odds.win.get(side, 0), odds.runs) for side in sides),
            percent(odds.draw, odds.runs),
            round(odds.turns, 1),
            Msg("odds-best-value") if index == sweep.best else "",
        )
        for index, (value, odds) in enumerate(sweep.points)
    )
    others = (Msg("story-draw"), Msg("odds-turns"))
    yield from _heading(sweep.caption)
    yield Table("", (sweep.path, *(names[side] for side in sides), *others, ""), rows)
    yield Line(labels.nearest(sweep), style="strong")
    if not sweep.is_reached and all(type(value) in (int, float) for value, _ in sweep.points):
        yield Line(Msg("odds-not-reached"))
    yield Line(labels.sweep_method(sweep))
    yield from _remarks(sweep.points[sweep.best][1])


def _luck(luck: Luck) -> Iterator[Line | Table]:
    yield from _heading(luck.caption)
    if not any(side.groups for side in luck.sides.values()):
        yield Line(Msg("odds-no-dice"))
        return
    names = luck.caption.names
    columns = (Msg("odds-side"), Msg("odds-dice"), Msg("odds-percentile"), Msg("odds-luck"))
    rows = tuple((names[id_], *_side_luck(side)) for id_, side in luck.sides.items())
    yield Table("", columns, rows)
    details = tuple(
        (
            names[id_],
            f"{group.count}d{group.sides}",
            Msg("odds-wants-high" if group.wants > 0 else "odds-wants-low"),
            round(group.total / group.count, 2),
            (group.sides + 1) / 2,
        )
        for id_, side in luck.sides.items()
        for group in side.groups
    )
    heads = ("odds-side", "odds-dice", "odds-wants", "odds-mean-face", "odds-expected")
    yield Table("", tuple(map(Msg, heads)), details)
    yield Line(Msg("odds-percentile-means"))
    if luck.supplied:
        yield Line(Msg("odds-supplied", count=luck.supplied))
    if not luck.caption.viewer.is_gm:
        yield Line(Msg("odds-seen-only"))


def _side_luck(side: SideLuck) -> tuple[Text, ...]:
    if side.percentile is None:
        return 0, "—", ""
    verdict = next(key for bound, key in _VERDICTS if side.percentile <= bound)
    count = sum(group.count for group in side.groups)
    return count, round(100 * side.percentile, 1), Msg(verdict)
