"""The parts of an order that a passage gives evidence for."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from voevoda.core.phrasebook import ACTOR, Many, Named, Number, Slot
from voevoda.formats.posts.fills import Fill, Fills, spread
from voevoda.formats.posts.frames import ITEM, NEW_ID, Frame, Path, Pattern, Template
from voevoda.formats.posts.open_values import Listed, Myself
from voevoda.formats.posts.words import number_of

_FRAGMENT, _CUE_LEFT_OUT, _NAME_LEFT_OUT, _UNDER_A_CONDITION = 0.35, 0.7, 0.5, 1.8
_NO_ORDER = 0.15  # `stays and defends` is an order to defend
_TOLD, _OUT_OF_PLACE = 0.5, 0.8
_WORTH_KEEPING = -0.45
_MOST_KEPT, _MOST_TIMES = 40, 6

UNSAID = Slot("unsaid")  # a value to be taken from the legal ones


@dataclass(slots=True)
class Fragment:
    values: Template
    score: float
    mask: int
    start: int
    fits: Callable[[Mapping[str, Any]], bool] | None
    is_said: bool  # it has a word of its own, and not only names and numbers
    lacks_cue: bool
    is_guessed: bool  # it lacks a name
    is_told: bool  # its words are of the past, or of a story
    far: str | None  # a piece that it suits only from afar

    key: str | None = field(init=False)  # the first key of the order that it gives
    identity: frozenset[Any] = field(init=False)  # a set, since that keeps its hash

    def __post_init__(self) -> None:
        self.key = self.values[0][0][0] if self.values else None
        self.identity = frozenset([(self.values, self.fits, self.far)])

    @property
    def is_a_detail(self) -> bool:
        """Of an item that other fragments may complete."""
        return (
            len(self.values) == 1
            and len(self.values[0][0]) > 1
            and self.values[0][0][-1] is not ITEM
        )


def fragments(frames: Sequence[Frame], fills: Fills, costs: Mapping[int, float]) -> list[Fragment]:
    """`costs` are, by word, those of taking an order from there."""
    contingent = {
        frame.template[0][0][0]
        for frame in frames
        if frame.template and any(pattern.is_conditional for pattern in frame.patterns)
    }
    best: dict[Any, Fragment] = {}
    for frame in frames:
        is_contingent = bool(frame.template) and frame.template[0][0][0] in contingent
        for pattern in frame.patterns:
            for fragment in _matches(frame, pattern, fills, costs, is_contingent):
                key = fragment.identity, fragment.mask, fragment.lacks_cue
                if key not in best or fragment.score > best[key].score:
                    best[key] = fragment
    return sorted(best.values(), key=lambda fragment: -fragment.score)[:_MOST_KEPT]


def _matches(
    frame: Frame, pattern: Pattern, fills: Fills, costs: Mapping[int, float], is_contingent: bool
) -> Iterator[Fragment]:
    cues = [
        fills.for_cue(cue, None if "if" in cue.meanings else pattern.is_negative)
        for cue in pattern.cues
    ]
    missing = sum(not found for found in cues)
    if missing > 1 or (
        missing
        and (
            len(pattern.gaps) < len(frame.slots)
            or pattern.is_negative
            or pattern.is_conditional
            or not pattern.gaps
        )
    ):
        return
    gaps: list[Sequence[Fill | None]] = []
    negated = (False,) if not pattern.is_negative else (True, False) if cues else (True,)
    for gap in pattern.gaps:
        slot = frame.slots[gap.slot]
        found = fills.for_gap(slot, gap, negated)
        item = slot.item if isinstance(slot, Many) else slot
        can_guess = (
            isinstance(item, Named)
            and not gap.mode
            and all(slot not in path for path, _ in frame.template)
        )
        if isinstance(slot, Many) and isinstance(item, Named):  # his own units he would name
            can_guess &= not all(map(fills.post.around.is_own, item.names))
        gaps.append([*found, None] if can_guess else found)
    is_lone = (
        len(cues) == 1
        and len(gaps) == len(frame.slots) > 0
        and not (pattern.is_negative or pattern.is_conditional)
    )
    choices = [[*found, None] if is_lone or not found else found for found in cues]
    mood = fills.mood
    for chosen in product(*choices, *gaps):
        taken = [fill for fill in chosen if fill is not None]
        mask = 0
        for fill in taken:
            mask |= fill.mask
        if not taken or mask != sum(fill.mask for fill in taken):
            continue
        lacks_cue, unsaid = None in chosen[: len(cues)], chosen[len(cues) :].count(None)
        is_said = any(fill.is_said for fill in taken)
        score = (
            (min(pattern.bias, 0) if lacks_cue else pattern.bias)
            + sum(fill.score for fill in taken)
            - _FRAGMENT
        )
        score -= _NO_ORDER * (not frame.template)
        score -= _CUE_LEFT_OUT * lacks_cue + _NAME_LEFT_OUT * unsaid
        if score < _WORTH_KEEPING or (unsaid and (not is_said or lacks_cue)):
            continue
        start = min(fill.start for fill in taken)
        if not pattern.is_conditional:
            if any(fill.start in mood.in_condition for fill in taken):
                continue
            score -= _UNDER_A_CONDITION * (not is_contingent and _is_conditioned(fills, start))
        is_of_all = any(
            isinstance(fill.value, Listed) and fill.value == Listed((), True) for fill in taken
        )
        if is_of_all and not is_said:
            continue
        score -= _CUE_LEFT_OUT / 2 * (lacks_cue and not is_said and len(gaps) > 1)
        score -= spread(fills.post, taken) * (1 + 3 * is_of_all) + costs.get(start, 0)
        score -= _OUT_OF_PLACE * _is_out_of_place(pattern, frame, chosen, fills)
        if (
            len(taken) == 1
            and start in fills.post.mention_at
            and fills.post.mention_at[start].is_pronoun
            and not (taken[0].preposition == "по" or fills.post.words[start].key == "туда")
        ):
            continue
        given = {
            g.slot: f.value for g, f in zip(pattern.gaps, chosen[len(cues) :], strict=True) if f
        }
        far = next((given[gap.slot] for gap in pattern.gaps if gap.mode == "far"), None)
        if score >= _WORTH_KEEPING and (values := _filled(frame.template, given)) is not None:
            values *= _times(fills, frame, [fill for fill in taken if fill.is_said and fill.value])
            is_told = all(
                mood.trust[fill.start] < _TOLD and fills.post.words[fill.start].is_word
                for fill in taken
            )
            yield Fragment(
                values,
                score,
                mask,
                start,
                frame.fits,
                is_said,
                lacks_cue,
                bool(unsaid),
                is_told,
                far,
            )


def _is_out_of_place(
    pattern: Pattern, frame: Frame, chosen: Sequence[Fill | None], fills: Fills
) -> bool:
    """An unknown verb is in its object's phrase, and a figure never in one before its owner's."""
    phrases = [fill and fills.post.phrase_at[fill.start].start for fill in chosen]
    if pattern.cues and "verb" in pattern.cues[0].meanings:
        return len(set(phrases)) > 1
    slots = [type(frame.slots[gap.slot]) for gap in pattern.gaps]
    if slots != [Named, Number]:
        return False
    name, number = phrases[-2:]
    return name is not None and number is not None and number < name


def _times(fills: Fills, frame: Frame, options: Sequence[Fill]) -> int:
    """`two fire bolts`."""
    is_listed = bool(options) and ITEM in frame.template[0][0]
    if not is_listed or any(isinstance(slot, Number) for slot in frame.slots.values()):
        return 1
    before = fills.post.words[max(options[0].start - 1, 0)]
    times = number_of(before) if before.key[0] not in "+-" else None
    return int(times) if times and times in range(2, _MOST_TIMES) else 1


def _is_conditioned(fills: Fills, at: int) -> bool:
    """Whether a condition comes before it in its sentence, or just after it at the end."""
    sentence = fills.post.sentence_at[at]
    for condition in fills.mood.conditions:
        if sentence.start <= condition.start < sentence.end:
            is_last = sentence.end - condition.stop < 2
            is_next = fills.post.phrase_at[at].stop >= condition.start - 1
            if condition.start < at or (is_last and is_next):
                return True
    return False


def _filled(template: Template, given: Mapping[str, Any]) -> Template | None:
    def value_of(part: Any) -> Any:
        if not isinstance(part, Slot) or part in (ACTOR, ITEM, NEW_ID):
            return part
        return given.get(part.name, Listed((UNSAID,)) if isinstance(part, Many) else UNSAID)

    filled = tuple((tuple(map(value_of, path)), value_of(value)) for path, value in template)
    return (
        None
        if any(part is UNSAID or isinstance(part, Myself) for path, _ in filled for part in path)
        else filled
    )


def is_list(path: Path, value: Any) -> bool:
    """Whether several fragments may give it."""
    return isinstance(value, Listed) or ITEM in path or NEW_ID in path
