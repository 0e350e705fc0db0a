"""Store games and a campaign in today's file format, with what each viewer sees of them.

python scripts/make_fixtures.py [--overwrite]

Run it once for each format. Once a format is released, its fixtures are the proof that users'
files still open, and must never be made again.
"""

import argparse
import json
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from voevoda.app import deadlines
from voevoda.app.deadline_terms import DeadlineTerms
from voevoda.campaign import gm_actions
from voevoda.campaign.ledger import Ledger
from voevoda.campaign.view import CampaignView, view_of
from voevoda.core.faults import Refusal
from voevoda.core.schema import dump
from voevoda.core.turns import ByActor
from voevoda.core.viewers import GM
from voevoda.formats.files.examples import campaign_example, example_text
from voevoda.formats.files.yaml import parse_yaml
from voevoda.referee.bots import default_bot, random_bot, with_bots
from voevoda.referee.game import Game
from voevoda.referee.player_report import build_report
from voevoda.referee.script import play_script, play_to_end
from voevoda.referee.turn_seeds import SeedSource
from voevoda.registry import system_class, system_names
from voevoda.render.posts.export import export
from voevoda.render.posts.post import last_story
from voevoda.storage.database import FORMAT

TESTS = Path(__file__).resolve().parent.parent / "tests"
SEAT = "маша"
FIGURES = ("attack", "morale", "willpower", "br", "strength", "power", "tactics", "influence")


def read(text: str) -> Any:
    return parse_yaml(text, "fixture").data


def examples(system: str) -> Iterator[Any]:
    for name in system_class(system).examples:
        yield read(example_text(system, name, "ru")) | {"turns": []}


def seat_a_player(game: Game) -> None:
    due = game.position.system.awaiting(game.position.state, {})[0]
    game.enter({"player": SEAT, "side": due.side, "commands": [due.actor]})


def submit_for(game: Game, who: str, word: str | None = None) -> None:
    orders = with_bots(game.position, game.head.orders, who, default_bot)
    viewer = game.position.viewer(who)
    side = viewer.side or ""
    own = {actor: o for actor, o in orders.get(side, {}).items() if viewer.commands(side, actor)}
    game.submit(who, ByActor(own), word=word)


def mid_battle(system: str) -> Game:
    """A game under way, with a seat, words, a draft, an undo, the GM's changes and orders in."""
    for scenario in [*examples(system)] * 10:  # the dice are fresh, and may end a battle at once
        game, _ = Game.start(scenario)
        seat_a_player(game)
        submit_for(game, SEAT, word="щит и меч")
        game.turn(bot=default_bot, draft=True)
        game.publish("Туман поднимается над полем.")
        if not is_running(game):
            continue
        for _ in range(2):
            game.turn(bot=default_bot)
            if not is_running(game):
                game.undo("Рано")
        game.enter({"result": ["draw"]})
        game.undo("Ошибка мастера")
        make_gm_changes(game)
        deadlines.put(game, DeadlineTerms(at=4e9, every_hours=24, silent="bot"))
        seat_a_player(game)  # her first unit may have fallen
        submit_for(game, SEAT, word="вперёд")
        return game
    raise SystemExit(f"No example of {system} lasts beyond its first turn.")


def is_running(game: Game) -> bool:
    return game.position.outcome is None and game.head.wait is None


def make_gm_changes(game: Game) -> None:
    """A house rule, an edit and a modifier, on whatever the system lets them be made."""
    position = game.position
    rules = dump(position.system.rules_type, position.system.rules)
    name = next(name for name, value in rules.items() if not isinstance(value, dict))
    game.enter({"house_rules": {name: rules[name]}})
    for path in name_paths(position.view_data(GM)):
        with suppress(Refusal):
            game.edit({path: "Безымянные"}, "Переименованы")
            break
    for id_, figure in ((id_, figure) for id_ in position.names for figure in FIGURES):
        with suppress(Refusal):
            game.enter({"effect": "Порча", "target": id_, "figure": figure, "by": 1, "turns": 2})
            break


def name_paths(data: Any, prefix: str = "") -> Iterator[str]:
    for key, value in data.items() if isinstance(data, dict) else ():
        yield from [prefix + key] if key == "name" else name_paths(value, f"{prefix}{key}.")


def covering_games(system: str) -> Iterator[Game]:
    """Played cases and examples, each of which stores something that none before it does."""
    games = [(stored_kinds(game), game) for game in (*scripted_games(system), *bots_games(system))]
    covered: set[str] = set()
    while (best := max(games, key=lambda pair: len(pair[0] - covered)))[0] - covered:
        covered |= best[0]
        yield best[1]


def scripted_games(system: str) -> Iterator[Game]:
    files = sorted((TESTS / "systems" / system).glob("cases*.yaml"))
    cases = [read(text) for file in files for text in file.read_text("utf-8").split("\n---\n")]
    for case in (case for case in cases if "expect" in case):
        typed = {key: value for key, value in case.items() if key not in ("case", "expect")}
        game, _ = Game.start(typed, SeedSource(1))
        play_script(game, lambda game: last_story(game, "en"))
        yield game


def bots_games(system: str) -> Iterator[Game]:
    """Each example played out and closed, and replayed with random orders, which may stand."""
    for scenario in examples(system):
        whole, begun = (Game.start(scenario, SeedSource(1))[0] for _ in range(2))
        play_to_end(whole)
        whole.close()
        begun.turn(bot=default_bot)
        begun.undo()
        begun.turn(bot=random_bot)
        yield from (whole, begun)


def stored_kinds(game: Game) -> set[str]:
    kinds = {f"event {event['kind']}" for event in facts_of(game)["gm"]["events"]}
    with game.reading() as log:
        kinds |= {f"record {record.kind}" for record in log.journal.all()}
    if is_running(game) and any(game.position.standing.values()):
        kinds.add("standing orders")
    return kinds | ({"waiting"} if game.head.wait else set())


def facts_of(game: Game) -> dict[str, Any]:
    viewers = ("gm", "public", game.position.sides[-1], *list(game.position.seats)[:1])
    return {viewer: export(build_report(game, viewer, whole=True)) for viewer in viewers}


def store_games(system: str, folder: Path) -> dict[str, Any]:
    facts = {}
    others = {f"other-{at}.voevoda": game for at, game in enumerate(covering_games(system), 1)}
    for name, game in {"battle.voevoda": mid_battle(system), **others}.items():
        game.save_as(folder / name)
        facts[name] = facts_of(game)
    return facts


def store_campaign(folder: Path) -> dict[str, Any]:
    """The bundled war, with a battle and its episode written back and another under way."""
    typed = {name[0]: read(text) for name, text in campaign_example("ru").items()}
    with Ledger.create(folder / "war.ledger", typed["c"]) as ledger:
        gm_actions.enter(
            ledger, [*typed["1"], {"player": SEAT, "side": "duchy", "commands": "host"}]
        )
        gm_actions.start_battle(ledger, folder / "ford.voevoda", typed["2"])
        gm_actions.start_battle(ledger, folder / "champions.voevoda", typed["3"])
        for name in ("champions", "ford"):
            with Game.open(folder / f"{name}.voevoda") as game:
                play_to_end(game)
            gm_actions.pass_time(ledger, days=4)
        gm_actions.edit(ledger, {"factions.duchy.money": 20_000}, "Клад")
        gm_actions.pass_time(ledger)
        gm_actions.undo(ledger, "Рано")
        gm_actions.enter(ledger, typed["4"])
        gm_actions.pass_time(ledger)
        gm_actions.start_battle(ledger, folder / "meadow.voevoda", typed["5"])
        with Game.open(folder / "meadow.voevoda") as game:
            game.turn(bot=default_bot)
        viewers = ("gm", "public", "barons", SEAT)
        facts = {"war.ledger": {v: dump(CampaignView, view_of(ledger, v)[0]) for v in viewers}}
    for file in folder.glob("*.voevoda"):
        with Game.open(file) as game:
            facts[file.name] = facts_of(game)
    return facts


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--overwrite", action="store_true", help="only before the format's release")
    parser.add_argument("--to", type=Path, default=TESTS / "trust" / f"format-{FORMAT}")
    values = parser.parse_args(arguments)
    if any(values.to.glob("*")) and not values.overwrite:
        print(f"{values.to} holds fixtures, and they are kept. See --help.", file=sys.stderr)
        return 2
    values.to.mkdir(parents=True, exist_ok=True)
    for name in (*system_names(), "campaign"):
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary)
            facts = store_campaign(folder) if name == "campaign" else store_games(name, folder)
            with zipfile.ZipFile(values.to / f"{name}.zip", "w", zipfile.ZIP_LZMA) as archive:
                archive.writestr("facts.json", json.dumps(facts, ensure_ascii=False))
                for file in sorted(folder.iterdir()):
                    archive.write(file, file.name)
        print(f"{name}: {', '.join(facts)}")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
