"""Orders in words at the command line, from files as people save them."""

import json
import re
from pathlib import Path

import pytest

from tests.formats.words.games import codec, orders, starter
from tests.generic.games import SYSTEMS
from voevoda.core.messages import Msg
from voevoda.formats.words.meanings import slots_of
from voevoda.language.translator import Translator
from voevoda.referee.game import Game

CLEAN = "Белые волки: атаковать пехоту\nдружина идёт на 5,4, повторять\nСекирщики — стоять\n"
MEANT = {
    "wolves": {"attack": ["infantry"]},
    "guard": {"move": [5, 4], "repeat": True},
    "axemen": {},
}
SAVED = {
    "clean": CLEAN.encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "cp1251": CLEAN.encode("cp1251"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "no last line break": CLEAN.strip().encode(),
    "blank lines and stray spaces": ("\n" + CLEAN.replace("\n", "  \n \n   ")).encode(),
    "tabs": CLEAN.replace(": ", "\t").replace("\nд", "\n\tд").encode(),
    "non-breaking spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "invisible marks": CLEAN.replace("пехоту", "пе\u00adхо\u200bту\u200e").encode(),
    "decomposed letters": CLEAN.replace("ё", "е\u0308").encode(),
    "curly quotes": CLEAN.replace("Белые волки", "“Белые волки”").encode(),
    "capitals": CLEAN.upper().encode(),
    "a numbered list": "".join(f"{n}. {x}\n" for n, x in enumerate(CLEAN.splitlines(), 1)).encode(),
    "Word's bullets": "".join(f"•\t{x}\n" for x in CLEAN.splitlines()).encode(),
    "a quoted post": "".join(f"> {x}\n" for x in CLEAN.splitlines()).encode(),
    "a chat's code block": f"```\n{CLEAN}```\n".encode(),
    "remarks": f"# Ход 1\n---\n{CLEAN}".encode(),
}


@pytest.fixture
def ford(run):
    run("example skirmish --lang ru -o battle.yaml")
    run("new game battle.yaml")


@pytest.mark.parametrize("kind", SAVED)
def test_a_file_as_it_is_saved(run, ford, kind):
    Path("orders.txt").write_bytes(SAVED[kind])
    told = run("order game north orders.txt").out
    assert "Дружина: идти на 5,4, повторять" in told
    with Game.open("game") as game:
        assert game.head.orders == {"north": MEANT}


def test_a_title_is_refused_with_its_line_and_nothing_is_stored(run, ford):
    Path("orders.txt").write_text(f"Приказы Севера\n{CLEAN}", "utf-8")
    before = Path("game").read_bytes()
    assert "orders.txt:1: «Приказы Севера»" in run("order game north orders.txt", status=2).err
    assert Path("game").read_bytes() == before


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_grammar_is_printed_with_every_gap_named(run, system):
    game = starter(system)
    book = codec(game, game.position.sides[0]).book
    for language, example in zip(("en", "ru"), book.examples[0], strict=True):
        told = json.loads(run(f"words {system} --format json --lang {language}").out)
        assert told["sections"][0]["lines"][0] == example
        assert all(Translator(language)(Msg(f"words-slot-{s.name}")) for s in slots_of(book))
    assert "<" in run(f"words {system}").out


@pytest.mark.parametrize(("page", "language"), [("words.md", "en"), ("ru/words.md", "ru")])
def test_the_manuals_table_of_examples(page, language):
    text = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    rows = re.findall(r"^\| `(\w+)`, `(\w+)` \| `(.+?)` \| `(.+?)` \|$", text, re.MULTILINE)
    assert {system for system, *_ in rows} == set(SYSTEMS)
    for system, side, words, typed in rows:
        game = starter(system, language)
        assert orders(game, side, words) == orders(game, side, typed)
        assert game.try_submit(side, words).echoes


def test_a_post_is_stored_only_once_a_reading_is_chosen(run, game):
    post = "Hi all! The wolves howl and go for the infantry."
    asked = run("order game north -", stdin=post, status=2)
    assert "Reading 1" in asked.out + asked.err
    assert "White Wolves: attack" not in run("show game --as north").out
    run("order game north - --reading 9", stdin=post, status=2)
    run("order game north - --reading 1", stdin=post)
    assert "White Wolves: attack" in run("show game --as north").out


def test_a_nickname_is_added_used_and_forgotten(run, game):
    assert "puppies → White Wolves" in run("nickname game north puppies", "White Wolves").out
    taken = run("order game north - --reading 1", stdin="send the puppies at the infantry")
    assert "White Wolves: attack" in taken.out
    assert "puppies" not in run("nickname game north puppies").out


def test_a_sentence_is_reworded_by_its_number(run, game):
    run("turn game --bots")
    [line] = [line for line in run("reword game").out.splitlines() if line.endswith("Turn {1}")]
    run("reword game", line.split(".")[0].strip(), "Day {1}")
    assert "Day 1" in run("show game --format vk").out
    run("reword game 9999", status=2)
