"""The GM's entry for what no rule covers: who tries, on what dice, and what comes of it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, TypeAlias

from pydantic import Field

from voevoda.core.dice import Dice
from voevoda.core.dice.notation import MAX_DICE, read_expression
from voevoda.core.dice.sampled import Sampled
from voevoda.core.events import Event
from voevoda.core.faults import Refusal, faults_under, illegal, require_known, suggest
from voevoda.core.messages import Msg
from voevoda.core.schema import Id, Model, Name, listed
from voevoda.core.spelling import canonical
from voevoda.core.viewers import PUBLIC, Audience, Viewer, side_viewer
from voevoda.formats.files.glossary import folded, glossary_of, is_russian
from voevoda.formats.files.normalise import normalise
from voevoda.kit.abilities.house_rules import Ruling
from voevoda.kit.extras import Skills
from voevoda.kit.skills import PoolTest, SkillTest, SumTest, UnderTest
from voevoda.kit.visibility import clearance_of
from voevoda.referee.checks.dice import HIDDEN, OPEN, SECRET, CheckDice, CheckRequest, Roller
from voevoda.referee.checks.event import CheckMade
from voevoda.referee.checks.rolling import DiceCheck, SkillCheck
from voevoda.referee.position import Applied, Position, strings_in

ApplyEntry: TypeAlias = Callable[[Position, Any, Dice], Applied]
_Number = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]


def _required_keys(model: type[Model]) -> set[str]:
    return {
        field.alias or name for name, field in model.model_fields.items() if field.is_required()
    }


class CheckEntry(Model):
    check: Id
    why: Name = ""
    skill: Name = ""
    dice: Name = ""
    target: _Number | None = None
    at_most: _Number | None = None
    modifier: int = Field(default=0, ge=-100, le=100)
    secret: bool = False
    faces: Annotated[list[int], Field(max_length=MAX_DICE)] = Field(default_factory=list)
    success: Any = None
    failure: Any = None

    def apply(self, position: Position, roller: Roller, apply_entry: ApplyEntry) -> Applied:
        require_known("fault-unknown-id", self.check, position.names, "check")
        if bool(self.dice) == bool(self.skill):
            raise Refusal(illegal(Msg("checks-fault-dice-or-skill")))
        check = self._by_skill(position) if self.skill else self._by_dice()
        test = check.test if isinstance(check, SkillCheck) else None
        self._require_fitting_faces(check)
        seen_by = () if self.secret else _who_sees(position, self.check)
        series = SECRET if self.secret else OPEN if seen_by is None else HIDDEN
        what = (self.check, test.name.id if test else _rolled_dice(check), self.why)
        dice = roller.dice_for(CheckRequest(self.check, series, what, tuple(self.faces)))
        passed, workings = check.roll(dice, "")
        made = CheckMade(
            seen_by=seen_by,
            rolls=tuple(roll.name for roll in dice.rolls),
            who=self.check,
            why=self.why,
            skill=test.name if test else None,
            secret=self.secret,
            supplied=bool(self.faces),
            workings=workings,
            terms_seen_by=_who_knows(position, test) if test else None,
            passed=passed,
        )
        branch = "success" if roller.outcome(passed) else "failure"
        events: list[Event] = [made]
        for path, effect in self._effects(branch):
            with faults_under(branch, *path):
                position, happened = self._apply_effect(position, effect, dice, apply_entry)
            events += (replace(e, rolls=tuple(map(dice.full_name, e.rolls))) for e in happened)
        return position, events

    def _effects(self, branch: str) -> list[tuple[tuple[int, ...], Any]]:
        effects = getattr(self, branch)
        with faults_under(branch):
            return [] if effects in (None, []) else listed(effects)

    def _apply_effect(
        self, position: Position, effect: Any, dice: Dice, apply_entry: ApplyEntry
    ) -> Applied:
        """One item of `success` or `failure`."""
        if any(checks_in(effect)):
            raise Refusal(illegal(Msg("checks-fault-nested")))
        if not self._is_an_entry(position, effect):  # then it is in the words of a rule
            effect = {"do": effect, "to": self.check, "why": "" if self.secret else self.why}
            effect = normalise(type(position.system), Ruling, effect)
        return apply_entry(position, effect, dice)

    def _is_an_entry(self, position: Position, effect: Any) -> bool:
        from voevoda.referee.entries import ENTRY_TYPES  # a check is one of them

        types = ENTRY_TYPES | dict(position.system.entry_types)
        keys = set(map(canonical, effect)) if isinstance(effect, dict) else set()
        # `{morale: 1}` is an effect, though with a `side` it is an entry of some systems.
        return any(
            marker in keys and (marker in ENTRY_TYPES or keys >= _required_keys(model))
            for marker, model in types.items()
        )

    def _by_dice(self) -> DiceCheck:
        with faults_under("dice"):
            expression = read_expression(self.dice)
        expression.total(Sampled(0), "", rolls := list[tuple[int, ...]]())
        if not rolls:
            raise Refusal(illegal(Msg("checks-fault-no-dice", text=self.dice), "dice"))
        # Each is a number, and whether the roll must stay at or below it.
        bounds = [(self.target, False), (self.at_most, True)]
        if (typed := expression.target) is not None:
            shift = {">": 1, "<": -1}.get(typed.test, 0)
            bounds.append((typed.number + shift, typed.test.startswith("<")))
        given = [(number, is_low) for number, is_low in bounds if number is not None]
        if len(given) != 1:
            raise Refusal(illegal(Msg("checks-fault-one-target")))
        return DiceCheck(self.dice, replace(expression, target=None), self.modifier, *given[0])

    def _by_skill(self, position: Position) -> SkillCheck:
        test = self._find_skill(position)
        if isinstance(test, UnderTest):
            if self.target is not None or self.at_most is not None:
                key = "at_most" if self.target is None else "target"
                raise Refusal(illegal(Msg("checks-fault-under", skill=test.name), key))
        elif self.at_most is not None:
            raise Refusal(illegal(Msg("checks-fault-high", skill=test.name), "at_most"))
        if isinstance(test, SumTest) and self.target is None:
            raise Refusal(illegal(Msg("checks-fault-no-target", skill=test.name)))
        target = 1 if self.target is None else self.target
        if isinstance(test, PoolTest) and target < 1:
            raise Refusal(illegal(Msg("checks-fault-no-successes"), "target"))
        return SkillCheck(test, self.modifier, target)

    def _find_skill(self, position: Position) -> SkillTest:
        tests, name = skill_tests(position, self.check), position.names[self.check]
        if not tests:
            raise Refusal(illegal(Msg("checks-fault-no-skills", who=name), "skill"))
        glossary = glossary_of(position.system.name)
        if found := glossary.index(tests).get(folded(self.skill)):
            return tests[found]
        known = [glossary.name(id_, "ru") if is_russian(self.skill) else id_ for id_ in tests]
        fault = illegal(Msg("checks-fault-unknown-skill", who=name, name=self.skill), "skill")
        raise Refusal(fault.hinting(suggest(self.skill, known)))

    def _require_fitting_faces(self, check: DiceCheck | SkillCheck) -> None:
        if not self.faces:
            return
        check.roll(trial := CheckDice(self.check, "", 0), "")
        sizes = [roll.sides for roll in trial.rolls for _ in roll.faces]
        if len(sizes) != len(self.faces):
            fault = Msg("checks-fault-faces-count", count=len(sizes), given=len(self.faces))
            raise Refusal(illegal(fault, "faces"))
        for face, sides in zip(self.faces, sizes, strict=True):
            if not 1 <= face <= sides:
                fault = Msg("checks-fault-face", face=str(face), sides=str(sides))
                raise Refusal(illegal(fault, "faces"))


def checks_in(entry: Any) -> Iterator[Any]:
    """The checks in a normalised entry: itself, or those of an episode."""
    if isinstance(entry, dict):
        if "check" in entry:
            yield entry
        inner = entry.get("entries")
        for item in inner if isinstance(inner, list) else ():
            yield from checks_in(item)


def skill_tests(position: Position, id_: str) -> Mapping[str, SkillTest]:
    system = position.system
    return system.skill_tests(position.state, id_) if isinstance(system, Skills) else {}


def _rolled_dice(check: DiceCheck | SkillCheck) -> str:
    """The dice alone, however they were spelt."""
    if isinstance(check, DiceCheck) and check.expression.rest is not None:
        return repr((check.expression.pools, check.expression.rest))
    pools = check.expression.pools if isinstance(check, DiceCheck) else ()
    return " ".join(f"{pool.count}d{pool.sides}" for pool in pools)


def _who_sees(position: Position, id_: str) -> Audience:
    if id_ in position.seats or id_ in position.sides:
        return None
    return _audience(position, lambda viewer: id_ in strings_in(position.view_data(viewer)))


def _who_knows(position: Position, test: SkillTest) -> Audience:
    system = position.system
    assert isinstance(system, Skills)

    def knows(viewer: Viewer) -> bool:
        knows_figures = partial(system.knows_figures, position.state, viewer)
        return clearance_of(viewer, [test.side], knows_figures)[test.side] >= test.seen

    return _audience(position, knows)


def _audience(position: Position, includes: Callable[[Viewer], bool]) -> Audience:
    if includes(PUBLIC):
        return None
    return tuple(side for side in position.sides if includes(side_viewer(side)))
