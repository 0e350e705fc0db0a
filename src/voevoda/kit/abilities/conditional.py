"""An order with a condition: `if` a test of the GM's own rules holds, `then` another order."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Self, TypeVar, cast

from pydantic import Field, model_validator

from voevoda.core.faults import Fault, faults_under, illegal, refuse_errors, unreadable
from voevoda.core.messages import Msg, Text
from voevoda.core.phrasebook import Clause, Named, Number, terms
from voevoda.core.schema import parse, reject
from voevoda.kit.abilities import checks
from voevoda.kit.abilities.book import Book
from voevoda.kit.abilities.house_rules import AbilityRules, RulePart
from voevoda.kit.abilities.language.conditions import CONDITION, clauses
from voevoda.kit.abilities.language.rule import Rule
from voevoda.kit.abilities.language.vocabulary import Vocabulary
from voevoda.kit.abilities.language.wording import called
from voevoda.kit.abilities.play.engine import Engine
from voevoda.kit.abilities.play.events import ConditionMet
from voevoda.kit.abilities.play.scope import Holding
from voevoda.kit.abilities.play.targets import holds
from voevoda.kit.actions.action import Action
from voevoda.kit.actions.ask import Ask

IF, THEN = "if", "then"


class Conditional(Action):
    """The referee checks both keys, and tests the condition as a turn begins. A system whose
    actors act in turn tests it again then, with `reaction`.
    """

    moment: ClassVar[Any] = 1000  # asked and told last

    when: Annotated[Any, RulePart(IF)] = Field(default=None, alias=IF)
    then: Annotated[Any, RulePart(THEN)] = None

    @model_validator(mode="after")
    def _has_both(self) -> Self:
        if (self.when is None) != (self.then is None):
            reject(unreadable(Msg("ability-fault-if-then")))
        return self

    @staticmethod
    def declare(ask: Ask, actor: Any) -> None:
        for key in (IF, THEN):
            ask.typed(key, whole=True)

    def is_passive(self) -> bool:
        return True

    def unconditional(self) -> Self:
        """What is done while the condition does not hold."""
        values = {key: getattr(self, key) for key in self.model_fields_set - {"when", THEN}}
        return cast("Self", self.model_construct(**values))

    def consequence(self, rules: AbilityRules) -> Self:
        with faults_under(THEN):
            order: Self = parse(type(self), self.then, rules=rules)
            refuse_errors([illegal(Msg("ability-fault-if-twice"))] if order.when else [])
        return order


ConditionalT = TypeVar("ConditionalT", bound=Conditional)


def is_conditional(order: Any) -> bool:
    return getattr(order, "when", None) is not None


def reaction(
    order: ConditionalT, actor: str, side: str, seen: Callable[[], Engine], events: list[Any]
) -> ConditionalT:
    """The order to carry out now. `seen` is over the battle as the actor's side sees it."""
    if order.when is None:
        return order
    engine = seen()
    rule = _rule_of(engine.book, order.when)
    is_there = engine.world.piece(actor) is not None
    if not (is_there and holds(engine.scope(Holding(rule, actor)), actor, rule.condition)):
        return order
    events.append(ConditionMet(seen_by=(side,), private_to=actor, rule="", actor=actor))
    return order.consequence(engine.world.rules)


def condition_faults(order: Conditional, seen: Engine) -> Iterator[Fault]:
    """It refuses a condition that can't be read, and yields the names that the side can't see."""
    yield from checks.battle_faults(seen, [_rule_of(seen.book, order.when)])


def condition_text(order: Conditional, book: Book, names: Mapping[str, str]) -> Text:
    wording = replace(book.wording(names), roles={"self": called("ordered")})
    match order.when:  # the usual ones have plainer words than a rule's sentence gives them
        case {"some": {"is": str(who), "within": far} as some} if len(order.when) + len(some) == 3:
            return Msg("ability-order-near", who=wording.name(who), far=wording.distance(far))
        case {"some": {"enemies_within": far} as some} if len(order.when) + len(some) == 2:
            return Msg(
                "ability-order-near", who=Msg("ability-order-enemy"), far=wording.distance(far)
            )
        case {"not": {"some": str(who)} as some} if (
            len(order.when) + len(some) == 2 and who in names
        ):
            return Msg("ability-order-gone", who=names[who])
    condition = _rule_of(book, order.when).condition
    return wording.in_own_words(clauses(condition, wording, wording.subject("self")))


def _rule_of(book: Book, typed: Any) -> Rule:
    """With no dice: an order must not roll any before it is carried out."""
    reader = book.reader((IF,)).having("self", "piece", "round")
    reader = reader.having("map") if book.vocabulary.place is not None else reader
    condition = CONDITION.read(typed, reader)
    return Rule(
        key=IF,
        title="",
        label=IF,
        path=(IF,),
        data=typed,
        home="ability",
        triggers=(),
        to=None,
        condition=condition,
        steps=(),
        mentions=tuple(reader.mentions),
    )


def near_distance(vocabulary: Vocabulary) -> int:
    """What `near` means, where no distance is given."""
    return 1 if vocabulary.place_kind else 2


def usual_conditions(vocabulary: Vocabulary, anyone: Named) -> dict[str, Clause]:
    """Those that words and forms can say, by name. Braces and files can say any other."""
    who, far = replace(anyone, name="unit"), Number("distance", whole=False)
    number, near = Number("number"), near_distance(vocabulary)
    figure = terms("figure", vocabulary.figure_prefix, vocabulary.figures)
    comes_en, comes_ru = "(is|are|comes|come)", "(окажется|окажутся|подойдёт|подойдут|будет|будут)"
    nearing = {
        "near": Clause(
            {"some": {"is": who, "within": far}},
            f"{{unit}} (|{comes_en}) within {{distance}}",
            f"{{unit}} (|{comes_ru}) (в пределах|на) {{distance}}",
        ),
        "_near": Clause(
            {"some": {"is": who, "within": near}},
            "{unit} (come|comes|is|are) (near|close)|{unit} (approach|approaches)",
            "{unit} (подойдёт|подойдут|приблизится|приблизятся) [близко|ближе]|{unit} рядом"
            "|(подойдёт|подойдут|приблизится|приблизятся) {unit}",
        ),
        "enemy": Clause(
            {"some": {"enemies_within": far}},
            f"(an|any|the|) enemy {comes_en} within {{distance}}",
            f"(враг|противник) (|{comes_ru}) (в пределах|на) {{distance}}",
        ),
        "_enemy": Clause(
            {"some": {"enemies_within": near}},
            "(an|any|the|) enemy ((comes|is) (near|close)|approaches)",
            "(враг|противник) ((подойдёт|приблизится) [близко|ближе]|рядом)",
        ),
    }
    return (nearing if vocabulary.place is not None else {}) | {
        "gone": Clause(
            {"not": {"some": who}},
            "{unit} (is|are) (gone|dead|destroyed)|{unit} (falls|fall|dies|die)",
            "нет {unit:gent}|не станет {unit}|{unit} (погибнет|погибнут|падёт|падут)"
            "|(погибнет|погибнут|падёт|падут) {unit}",
        ),
        "below": Clause(
            {figure: {"below": number}},
            "{figure} (is|falls|) (below|<) {number}",
            "{figure} (меньше|ниже|<) {number}",
        ),
        "round": Clause(
            {"round": {"at_least": number}},
            "round {number} (has come|comes)",
            "(настал|настанет|наступит) раунд {number}",
        ),
    }
