"""`verify` answers any export with a verdict or a refusal, and passes no changed die."""

import json
from random import Random

import pytest

from tests.generic.games import play_turns, unscripted
from tests.support import result
from tests.trust.fuzzing import cases, is_accepted, spoilt_data, spoilt_text
from voevoda.language.translator import Translator
from voevoda.referee.export_schema import read_export
from voevoda.referee.game import Game
from voevoda.referee.verify import verify_export
from voevoda.render.posts.verification import verification_lines


@pytest.fixture
def export():
    game = play_turns(Game.start(unscripted("skirmish"))[0], 3)
    game.undo("a slip")
    play_turns(game, 1).close()
    whole = result(game, "public")
    events = [{key: e[key] for key in ("turn", "rolls", "faces")} for e in whole["events"]]
    return whole | {"state": None, "events": [event for event in events if event["rolls"]]}


def test_fuzz_exports(export):
    def check(text):
        data = read_export(text.encode(errors="surrogatepass"), "export")
        verified = verify_export(data, ["0" * 64][: len(text) % 2])
        assert min(verified.proven, verified.unproven, verified.sealed) >= 0
        assert all(map(Translator("ru"), verification_lines(verified)))

    random, text = Random(1), json.dumps(export)
    texts = (
        json.dumps(spoilt_data(export, random)) if number % 4 else spoilt_text(text, random)
        for number in range(cases(300))
    )
    assert {is_accepted(check, text) for text in texts} == {True, False}


def test_any_one_changed_die_names_its_turn(export):
    assert verify_export(export).proven > 5
    for roll in export["rolls"]:
        faces = roll["faces"]
        roll["faces"] = [faces[0] % roll["sides"] + 1, *faces[1:]]
        assert {fault.args["turn"] for fault in verify_export(export).failures} == {roll["turn"]}
        roll["faces"] = faces
