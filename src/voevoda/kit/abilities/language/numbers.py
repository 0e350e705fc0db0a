"""Amounts, modifiers, spans of numbers and chances, as they are typed and worded."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from voevoda.core.dice.expression import Expression, Pool
from voevoda.core.dice.notation import MAX_SIDES, read_expression
from voevoda.core.faults import faults_under, illegal, unreadable
from voevoda.core.messages import Msg, Text, joined
from voevoda.core.schema import Id
from voevoda.kit.abilities.language.moments import HARM
from voevoda.kit.abilities.language.reader import Reader
from voevoda.kit.abilities.language.rule import Amount, Modifier, Role, Search, Span
from voevoda.kit.abilities.language.selectors import SELECTOR
from voevoda.kit.abilities.language.shapes import LARGEST, Plain, fixed, number, whole
from voevoda.kit.abilities.language.vocabulary import Shape, Vocabulary
from voevoda.kit.abilities.language.wording import NONE, THE_BATTLE, Wording, listed

COMPARISONS: Mapping[str, Callable[[Any, Any], Any]] = {
    "equal": operator.eq,
    "at_least": operator.ge,
    "at_most": operator.le,
    "above": operator.gt,
    "below": operator.lt,
    "every": lambda value, step: step and value % step == 0,
}

_OPPOSITES = {"at_least": "below", "below": "at_least", "at_most": "above", "above": "at_most"}
_SHARES: Mapping[float, str] = {1: "whole", 0.5: "half", 2: "double"}
_SIGNS = {"": "equal", "=": "equal", ">": "above", "<": "below"}
_SIGNS |= {">=": "at_least", "≥": "at_least", "<=": "at_most", "≤": "at_most"}
_BOUND = re.compile(r"([<>]=?|[=≤≥]?)\s*([-−]?[\d.,]+)\s*(%?)")
_RANGE = re.compile(r"(\d+)\s*(?:[-–—]|\.\.)\s*(\d+)\s*(%?)")
_DICE = re.compile(r"[dдк]\d|(?<![^\W\d])[dдк](%|f\b)", re.IGNORECASE)
_FACTOR = re.compile(r"[x×*х]\s*([\d.,]+)", re.IGNORECASE)
_PERCENT = re.compile(r"([-+−]?\s*\d+)\s*%")
_FRACTION = re.compile(r"(\d{1,4})\s*/\s*([1-9]\d{0,3})")
_ANY_NUMBER = number(-LARGEST)


def _dice(typed: str, reader: Reader) -> Expression:
    reader.require(typed, "dice")
    with faults_under(*reader.path):
        return read_expression(typed)


class FigureName(Shape):
    """A figure, or a value of the moment."""

    def read(self, data: Any, reader: Reader) -> Any:
        known = [*reader.vocabulary.figures, *reader.values, "round"]
        return reader.word(data, list(dict.fromkeys(known)), "fault-unknown-figure")

    def text(self, value: Any, wording: Wording) -> Text:
        return wording.timed("ability-round-number") if value == "round" else wording.figure(value)

    def words(self, vocabulary: Vocabulary) -> Sequence[str]:
        values = (name for moment in vocabulary.moments.values() for name in moment.values)
        return list(dict.fromkeys((*vocabulary.figures, *values, "round")))


class AmountShape(Shape):
    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        return {
            "of": FigureName(),
            "counter": Plain(Id),
            "for_each": SELECTOR,
            "whose": SELECTOR,
            "per": number(0.001),
            "times": _ANY_NUMBER,
            "at_most": number(0),
            "rounded": fixed("ability-rounded", "down", "up"),
        }

    def read(self, data: Any, reader: Reader) -> Any:
        if isinstance(data, str) and _DICE.search(data):
            return Amount(dice=_dice(data, reader), typed=data.strip())
        if not isinstance(data, dict):
            return Amount(_ANY_NUMBER.read(data, reader))
        keys = reader.record(data, self.keys(reader.vocabulary))
        if len(keys.keys() & {"of", "counter", "for_each"}) != 1:
            reader.refuse(unreadable(Msg("ability-fault-amount")))
        if "counter" in keys:
            reader.under("counter").mention("counter", keys["counter"])
        is_a_figure = keys.get("of") in reader.vocabulary.figures
        if "whose" in keys and not (is_a_figure or "counter" in keys):
            reader.under("whose").refuse(illegal(Msg("fault-key-not-taken", name="whose")))
        if is_a_figure and "whose" not in keys:
            reader.under("of").require(keys["of"], "self")
        return Amount(rounds_up=keys.pop("rounded", "") == "up", **keys)

    def text(self, value: Any, wording: Wording) -> Text:
        size, basis = self.parts(value, wording)
        return size if basis is None else Msg("ability-amount", size=size, basis=basis)

    def parts(self, amount: Amount, wording: Wording) -> tuple[Text, Text | None]:
        """`2` and `for each friend`, to stand on both sides of a noun. The first may be `none`."""
        if amount.is_plain:
            return amount.typed.lstrip("+") or amount.number, None
        size: Text = amount.times
        if amount.for_each is not None:
            who = SELECTOR.text(amount.for_each, wording, "each" if amount.per else "counted")
            key = "ability-amount-for-every" if amount.per else "ability-amount-for-each"
            basis = Msg(key, who=who, per=amount.per or 1)
        elif amount.per is not None:
            basis = Msg("ability-amount-per", per=amount.per, what=self._source(amount, wording))
        else:
            size, basis = NONE, Msg("ability-amount-equal", what=self._share(amount, wording))
        return size, self._limited(basis, amount)

    def bound(self, amount: Amount, wording: Wording) -> Text:
        """As it follows "at least"."""
        if amount.is_plain or amount.for_each is not None or amount.per is not None:
            return self.text(amount, wording)
        return self._limited(self._share(amount, wording), amount)

    def _share(self, amount: Amount, wording: Wording) -> Text:
        share, percent = _SHARES.get(amount.times, "other"), round(100 * amount.times, 1)
        what = self._source(amount, wording)
        return Msg("ability-amount-share", share=share, percent=percent, what=what)

    def _source(self, amount: Amount, wording: Wording) -> Text:
        if amount.of == "round":
            return wording.timed("ability-source-round")
        if amount.of == HARM:
            return Msg("ability-source-harm")
        what = Msg("ability-source-figure", figure=wording.figure(amount.of or ""))
        if amount.counter is not None:
            what = Msg("ability-source-counter", name=amount.counter)
        is_of_a_piece = amount.counter is not None or amount.of in wording.vocabulary.figures
        if not is_of_a_piece or (amount.whose is None and wording.is_about_self):
            return what
        whose = amount.whose or (Role("self"),)
        if SELECTOR.subject(whose, wording) == THE_BATTLE:
            return Msg("ability-source-shared", what=what)
        is_one = len(whose) == 1 and not (isinstance(whose[0], Search) and not whose[0].pick)
        key = "ability-amount-whose" if is_one else "ability-amount-total"
        return Msg(key, what=what, who=SELECTOR.text(whose, wording))

    def _limited(self, text: Text, amount: Amount) -> Text:
        notes = [Msg("ability-amount-up")] if amount.rounds_up else []
        if amount.at_most is not None:
            notes.append(Msg("ability-amount-at-most", limit=amount.at_most))
        return joined((text, " (", joined(notes), ")"), "") if notes else text


AMOUNT = AmountShape()


class ModifierShape(Shape):
    """`+1`, `-1d6`, `x0.5`, `+50%`, `=3`, `{times: 2}`, `{set: 3}`, or any amount to add."""

    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        return {"set": AMOUNT, **AMOUNT.keys(vocabulary)}

    def read(self, data: Any, reader: Reader) -> Any:
        if isinstance(data, dict):
            keys = reader.mapping(data, self.keys(reader.vocabulary))
            if list(keys) == ["set"]:
                return Modifier("set", AMOUNT.read(keys["set"], reader.under("set")))
            if list(keys) == ["times"]:
                return Modifier(
                    "times", Amount(number(0).read(keys["times"], reader.under("times")))
                )
        elif isinstance(data, str):
            typed = data.strip()
            if found := _FACTOR.fullmatch(typed):
                return Modifier("times", Amount(number(0).read(found[1], reader)))
            if (found := _PERCENT.fullmatch(typed)) and typed[0] in "+-−":
                percent = whole(-100).read(found[1].replace(" ", ""), reader)
                return Modifier("times", Amount((100 + percent) / 100))
            if typed.startswith("="):
                return Modifier("set", AMOUNT.read(typed[1:].strip(), reader))
        return Modifier("add", AMOUNT.read(data, reader))

    def text(self, value: Any, wording: Wording) -> Text:
        amount: Amount = value.amount
        if value.how != "add":
            return AMOUNT.text(amount, wording)
        size, basis = AMOUNT.parts(unsigned(amount), wording)
        sign = "−" if is_negative(amount) else "+"
        text = size if basis is None else Msg("ability-amount", size=size, basis=basis)
        return joined((sign, text), "")


def is_negative(amount: Amount) -> bool:
    """Dice with a minus count only if they are one pool: `-1d6+2` is not minus `1d6+2`."""
    if amount.typed:
        return amount.typed[0] in "-−" and not set(amount.typed[1:]).intersection("+-−")
    return (amount.number if amount.is_plain else amount.times) < 0


def unsigned(amount: Amount) -> Amount:
    if not is_negative(amount):
        is_a_sum = bool(set(amount.typed[1:]).intersection("+-−"))
        return replace(amount, typed=f"({amount.typed.lstrip('+')})") if is_a_sum else amount
    return replace(
        amount, number=abs(amount.number), times=abs(amount.times), typed=amount.typed[1:]
    )


MODIFIER = ModifierShape()


class Spans(Shape):
    """`3`, `4-7`, `<= 50%`, `{at_least: 3}`, `{every: 2}`, or a list of which any will do."""

    scope = "span"

    def __init__(self, *, takes_shares: bool = False) -> None:
        self._takes_shares = takes_shares

    def keys(self, vocabulary: Vocabulary) -> Mapping[str, Shape]:
        return dict.fromkeys(COMPARISONS, AMOUNT)

    def read(self, data: Any, reader: Reader) -> Any:
        return tuple(self._span(item, at) for item, at in reader.items(data))

    def text(self, value: Any, wording: Wording) -> Text:
        return spans_text(value, wording)

    def _span(self, data: Any, reader: Reader) -> Span:
        typed = str(data).strip()
        if isinstance(data, dict) and data:
            bounds = reader.reading(self).mapping(data, COMPARISONS)
            is_share = any(str(bound).endswith("%") for bound in bounds.values())
        elif found := _RANGE.fullmatch(typed):
            bounds, is_share = {"at_least": found[1], "at_most": found[2]}, bool(found[3])
        elif found := _BOUND.fullmatch(typed):
            bounds, is_share = {_SIGNS[found[1]]: found[2]}, bool(found[3])
        else:
            reader.refuse(unreadable(Msg("ability-fault-span", value=typed[:60])))
        if is_share and not self._takes_shares:
            reader.refuse(illegal(Msg("ability-fault-share")))
        read = []
        for key, bound in bounds.items():
            amount = AMOUNT.read(bound.rstrip("% ") if isinstance(bound, str) else bound, reader)
            if amount.dice:
                reader.refuse(unreadable(Msg("ability-fault-span", value=amount.typed)))
            read.append((key, amount))
        return Span(tuple(read), is_share)


def spans_text(spans: Sequence[Span], wording: Wording, *, negated: bool = False) -> Text:
    (bound, amount), *others = (bound for span in spans for bound in span.bounds)
    if negated and not others and bound in _OPPOSITES:
        return _span_text(replace(spans[0], bounds=((_OPPOSITES[bound], amount),)), wording)
    text = listed((_span_text(span, wording) for span in spans), "ability-or")
    return Msg("ability-span-not", value=text) if negated else text


def _span_text(span: Span, wording: Wording) -> Text:
    texts = {key: AMOUNT.bound(amount, wording) for key, amount in span.bounds}
    if span.is_share:
        texts = {key: joined((text, "%"), "") for key, text in texts.items()}
    if list(texts) == ["at_least", "at_most"]:
        return Msg("ability-span-range", **texts)
    return listed(Msg("ability-span", bound=key, value=text) for key, text in texts.items())


class Rounds(Spans):
    def text(self, value: Any, wording: Wording, key: str = "ability-rounds") -> Text:
        """`key` has a variant for each of the usual spans."""
        bounds = value[0].bounds
        if len(value) > 1 or not all(amount.is_plain for _, amount in bounds):
            return wording.timed(key, span="other", first=spans_text(value, wording), last=0)
        span = "range" if [name for name, _ in bounds] == ["at_least", "at_most"] else "other"
        if len(bounds) == 1 and bounds[0][0] in ("equal", "at_least", "at_most", "every"):
            span = bounds[0][0]
        first = spans_text(value, wording) if span == "other" else bounds[0][1].number
        return wording.timed(key, span=span, first=first, last=bounds[-1][1].number)


ROUND_SPANS = Rounds()


class Chance(Shape):
    """`25%`, `1/3`, or dice with a target such as `1d6>=5`. It is read as dice that give 1 or 0."""

    def read(self, data: Any, reader: Reader) -> Any:
        typed = str(data).strip()
        reader.require("chance", "dice")
        if _DICE.search(typed):
            dice = _dice(typed, reader)
            if dice.target or (dice.rest is None and all(pool.hits for pool in dice.pools)):
                return Amount(dice=dice, typed=typed)
        ways, sides = 0, 0
        if found := _PERCENT.fullmatch(typed):
            ways, sides = whole(1, 99).read(found[1], reader), 100
        elif found := _FRACTION.fullmatch(typed):
            ways, sides = Fraction(int(found[1]), int(found[2])).as_integer_ratio()
        elif isinstance(data, float) and 0 < data < 1:
            ways, sides = Fraction(data).limit_denominator(MAX_SIDES).as_integer_ratio()
        if not 0 < ways < sides <= MAX_SIDES:
            reader.refuse(unreadable(Msg("ability-fault-chance", value=typed[:60])))
        dice = Expression((Pool(1, 1, sides, range(1, ways + 1)),), 0)
        return Amount(ways / sides, dice, f"1d{sides}<={ways}")

    def text(self, value: Any, wording: Wording) -> Text:
        if value.number:
            return Msg("ability-chance-percent", percent=round(100 * value.number, 1))
        return Msg("ability-chance-dice", dice=dice_text(value.typed))


def dice_text(typed: str) -> str:
    return typed.removeprefix("+").replace(">=", " ≥ ").replace("<=", " ≤ ")


class ByCounter(Shape):
    """Counters, each with a value of another shape."""

    def __init__(self, shape: Shape, mention: str) -> None:
        self.item, self._mention = shape, mention

    def read(self, data: Any, reader: Reader) -> Any:
        found = []
        for name, value in reader.parse(dict[Id, Any], data).items():
            reader.under(name).mention(self._mention, name)
            found.append((name, self.item.read(value, reader.under(name))))
        if not found:
            reader.refuse(unreadable(Msg("fault-empty")))
        return tuple(sorted(found, key=operator.itemgetter(0)))

    def text(self, value: Any, wording: Wording) -> Text:
        raise NotImplementedError  # a counter is worded as a figure is, with its owner
