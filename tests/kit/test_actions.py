"""One declaration, read as a check, as a form and as a list."""

from itertools import islice
from typing import Annotated

import pytest

from voevoda.core.faults import Kind, illegal, warning
from voevoda.core.messages import Msg, joined
from voevoda.core.schema import Model, parse
from voevoda.core.told import NAME
from voevoda.kit.actions import offers
from voevoda.kit.actions.action import Action, Actions, Described

PREY = {"fox": ["hen", "hare"], "ox": []}


class Quarry(Model):
    hunter: str
    prey: str | None = None


class Hunt(Action):
    hunt: Quarry | None = None

    @staticmethod
    def declare(ask, actor):
        if hunter := ask.pick("hunt.hunter", "ask", offers.rows("beast", PREY)):
            ask.pick("hunt.prey", "ask", offers.rows("beast", PREY[hunter]), required=True)


class Walk(Action):
    moment = 1

    steps: tuple[int, ...] = ()

    @staticmethod
    def declare(ask, actor):
        def check(earlier, step):
            return {3: warning(Msg("far")), 4: illegal(Msg("too-far"))}.get(step)

        barred = illegal(Msg("busy")) if ask.given("hunt") else None
        offer = offers.Offer([1, 2, 3, 4], str)
        ask.pick_list("steps", "ask", lambda _: offer, check, barred=barred)


class Greet(Action):
    moment = 2

    greet: Annotated[str | None, Described("greets", whom=NAME)] = None

    @staticmethod
    def declare(ask, actor):
        if actor == "polite" and ask.given("steps"):
            ask.pick("greet", "ask", offers.rows("beast", ["ox"]))


class Order(Greet, Walk, Hunt):
    pass


ACTIONS = Actions(Order, hold="rests")


def faults(data, actor="polite"):
    return [(f.message.key, f.path, f.kind) for f in ACTIONS.faults(actor, parse(Order, data))]


def offered(draft):
    choice = ACTIONS.next_choice("polite", draft)
    return choice and (choice.key, [option.value for option in choice.options], choice.optional)


@pytest.mark.parametrize(
    ("order", "found"),
    [
        ({"hunt": {"hunter": "fox", "prey": "hen"}}, []),
        ({"hunt": {"hunter": "fox"}}, [("fault-missing", ("hunt", "prey"), Kind.ILLEGAL)]),
        ({"hunt": {"hunter": "cat"}}, [("fault-unknown-value", ("hunt", "hunter"), Kind.UNKNOWN)]),
        ({"steps": [1, 3]}, [("far", ("steps", 1), Kind.WARNING)]),
        ({"steps": [4, 1, 4]}, [("too-far", ("steps", at), Kind.ILLEGAL) for at in (0, 2)]),
        ({"steps": 4}, [("too-far", ("steps",), Kind.ILLEGAL)]),
        (
            {"hunt": {"hunter": "fox", "prey": "hen"}, "steps": 1},
            [("busy", ("steps",), Kind.ILLEGAL)],
        ),
    ],
)
def test_a_check_points_at_the_field(order, found):
    assert faults(order) == found


def test_a_key_that_is_never_asked_for_is_refused():
    order = {"steps": 1, "greet": "ox"}
    assert faults(order) == []
    assert faults(order, "rude") == [("fault-key-not-taken", ("greet",), Kind.ILLEGAL)]


def test_a_list_that_is_never_asked_for_is_refused_once():
    class Deaf(Action):
        steps: tuple[int, ...] = ()

        @staticmethod
        def declare(ask, actor):
            pass

    found = Actions(Deaf).faults("anyone", Deaf(steps=(1, 2)))
    assert [(f.message.key, f.path) for f in found] == [("fault-key-not-taken", ("steps",))]


def test_a_form_offers_no_answer_that_leads_nowhere():
    assert offered({}) == ("hunt.hunter", ["fox"], True)
    assert offered({"hunt.hunter": "fox"}) == ("hunt.prey", ["hen", "hare"], False)


def test_a_form_leaves_out_what_is_barred_refused_or_warned_of():
    assert offered({"hunt.hunter": "fox", "hunt.prey": "hen"}) is None
    assert offered({"hunt.hunter": None}) == ("steps.0", [1, 2], True)


def test_an_endless_list_of_instances_comes_shortest_first():
    listed = [order["steps"] for order in islice(ACTIONS.instances(Walk, "polite"), 7)]
    assert listed == [[1], [2], [1, 1], [1, 2], [2, 1], [2, 2], [1, 1, 1]]


def test_instances_may_follow_earlier_answers():
    assert list(ACTIONS.instances(Greet, "polite")) == []
    after_a_step = ACTIONS.instances(Greet, "polite", {"steps.0": 1})
    assert list(after_a_step) == [{"steps": [1], "greet": "ox"}]


def test_a_key_names_the_message_that_describes_it():
    assert ACTIONS.describe(Order(), {}) == "rests"
    told = ACTIONS.describe(Order(greet="ox"), {"ox": "Old Ox"})
    assert told == joined([Msg("greets", whom="Old Ox")], "; ")


class Sleep(Action):
    moment = -1

    sleep: bool = False

    @staticmethod
    def declare(ask, actor):
        ask.exclude("sleep", ["steps"], lambda *keys: illegal(Msg("either", keys=joined(keys))))
        ask.flag("sleep", "ask")


class SleepyOrder(Walk, Sleep):
    pass


def test_an_action_can_exclude_the_key_of_a_later_one():
    actions = Actions(SleepyOrder)
    found = actions.faults("polite", SleepyOrder(sleep=True, steps=(1,)))
    assert found == [illegal(Msg("either", keys=joined(["sleep", "steps"])), "steps")]
    assert actions.next_choice("polite", {"sleep": True}) is None
    assert actions.next_choice("polite", {"sleep": None}).key == "steps.0"


def test_a_whole_value_is_checked_as_it_was_parsed_and_a_form_goes_on_to_ask():
    class Track(Action):
        track: Quarry | None = None

        @staticmethod
        def declare(ask, actor):
            def typed_keys(quarry):
                return [illegal(Msg("typed"), key) for key in sorted(quarry.model_fields_set)]

            if not ask.check_whole("track", typed_keys):
                ask.pick("track.hunter", "ask", offers.rows("beast", PREY))

    actions, order = Actions(Track), parse(Track, {"track": {"hunter": "ox", "prey": None}})
    paths = [fault.path for fault in actions.faults("anyone", order)]
    assert paths == [("track", "hunter"), ("track", "prey")]
    assert actions.next_choice("anyone", {}).key == "track.hunter"
