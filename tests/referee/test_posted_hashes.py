"""Lines of posts, pasted into the check of the dice."""

import pytest

from tests.cli.conftest import run  # noqa: F401
from tests.generic.games import SYSTEMS, play_turns, unscripted
from tests.support import report, result
from voevoda import api
from voevoda.app.postings import posting
from voevoda.language.choice import LANGUAGES
from voevoda.language.translator import Translator
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.referee.verify import verify_export, verify_game
from voevoda.render.posts.dialects import MARKUPS
from voevoda.render.posts.document import BlockWriter


def keys(messages):
    return [message.key.removeprefix("verify-") for message in messages]


@pytest.fixture(scope="module")
def played():
    game, _ = Game.start(unscripted("skirmish"))
    play_turns(game, 1)
    game.submit("north", None, word="a" * 64)
    return play_turns(game, 1)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("format", MARKUPS)
def test_a_whole_post_is_checked_line_by_line(played, format, language):
    sent = posting(played, build_report(played, "public"), BlockWriter(language))
    text = "".join(sent.messages(format))
    for pasted in ([text], text.splitlines(), [" ".join(text.split())], text):
        verified = verify_game(played, pasted)
        assert verified.failures == []
        assert keys(verified.found) == ["posted-seed", "posted-commitment", "posted-seal"]
        assert [found.args.get("turn") for found in verified.found] == [2, 3, None]
    assert api.verify(result(played, "public"), [text]) == []
    forged = text.replace("turn 3:", "turn 1:").replace("хода 3:", "хода 1:")
    assert keys(verify_game(played, [forged]).failures) == ["other-commitment"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_post_of_a_game_agrees_with_it(system):
    game, _ = Game.start(unscripted(system))
    posts = [report(game, "public", "ru", whole=False)]
    posts += [report(play_turns(game, 1), "public", "ru", whole=False) for _ in range(2)]
    for verified in (verify_game(game, posts), verify_export(result(game, "public"), posts)):
        assert (verified.failures, len(verified.found) >= 5) == ([], True)


@pytest.mark.parametrize(
    ("line", "failure"),
    [
        ("Хеш зерна хода 1: {commitment}", None),
        ("[b]Хеш зерна хода 1:[/b]\n{commitment}", None),
        ("turn 1: {commitment}", None),
        ("{seed}, {chain}", None),
        ("Хеш зерна хода 2: {commitment}", "other-commitment"),
        ("**Хеш зерна хода 2:** {commitment}", "other-commitment"),
        ("ход 2: {commitment}", "other-commitment"),
        ("Хеш зерна хода 1: {chain}", "other-commitment"),
        ("Хеш зерна хода 1: {seed}", "other-commitment"),
        ("Хеш зерна хода 9: {commitment}", "no-such-turn"),
        ("Seed of turn 2: {seed}", "other-seed"),
        ("Seed of turn 1: {commitment}", "other-seed"),
        ("Journal seal: {commitment}", "not-posted"),
        ("Хеш зерна хода 1: {commitment:.4}…", "cut-hash"),
        ("{commitment:.63}", "cut-hash"),
        ("{commitment}0", "cut-hash"),
        ("Проверка кубиков", "no-hash"),
    ],
)
def test_a_hash_must_be_what_its_label_says(played, line, failure):
    export = result(played, "public")
    posted = [line.format(**export["turns"][1])]
    for verified in (verify_game(played, posted), verify_export(export, posted)):
        assert keys(verified.failures) == ([failure] if failure else [])
        assert bool(verified.found) == (failure is None)
        for language in LANGUAGES:
            assert all(map(Translator(language), (*verified.failures, *verified.found)))


def test_a_check_of_no_dice_does_not_say_that_all_agrees(run):  # noqa: F811
    run("example skirmish -o battle.yaml")
    posted = run("new game battle.yaml").out + run("show game --as public").out
    told = run("verify game --posted", posted).out
    assert told.startswith("No die was proven") and "agrees" not in told
    assert "This is the hash of the seed of turn 1" in told
