"""A game of each system with marked secrets in it, and a search for them in anything shown.

`planted.yaml` in a system's test folder holds a `scenario` in which the side `north` hides a unit
(`$hidden`, `$name`) and a `$figure`; the `first_turn`, which is played; two versions of some
players' `orders` for the second; and a `probe`, an order of `south` that is refused. The second
turn is left as an unpublished draft.
"""

import html
import io
import re
import zipfile
from dataclasses import dataclass
from string import Template

from tests.support import SYSTEMS_FOLDER, data, play
from voevoda.core.turns import Reveal
from voevoda.language.choice import LANGUAGES
from voevoda.referee.game import Game
from voevoda.referee.position import load_orders
from voevoda.render.posts.document import BlockWriter

# Each mark in the game, and what a twin has in its place.
NORTH_HIDES = {"hidden": ("quokka", "wombat"), "name": ("Ехидна", "Кускус"), "figure": (937, 941)}
WORDS = {"masha": ("numbat", "bilby"), "south": ("dunnart", "potoroo")}
NARRATION = ("Bandicoot", "Wallaroo")
GUESSES = ("quokka", "quokko", "Ехидно")  # the hidden unit's id, and near misses


@dataclass(frozen=True)
class Secret:
    what: str
    mark: str
    known_to: tuple[str, ...] = ()  # besides the GM


@dataclass(frozen=True)
class Planted:
    game: Game
    viewers: tuple[str, ...]
    secrets: tuple[Secret, ...]
    orders: dict[str, object]  # as each player handed them in
    probes: tuple[object, ...]  # orders of `south` that feel for what `north` hides

    def leaks(self, viewer, shown):
        """Which secrets that the viewer may not know are in a text, or in a file's bytes."""
        text = _searchable(shown)
        return sorted(
            {
                secret.what
                for secret in self.secrets
                if viewer not in secret.known_to
                and re.search(_pattern(_searchable(secret.mark)), text)
            }
        )


def planted(system, *, twin_for=None):
    """With `twin_for`, every secret that this viewer may not know is another, seeds apart."""
    template = Template((SYSTEMS_FOLDER / system / "planted.yaml").read_text("utf-8"))
    seats = tuple(data(template.template)["scenario"]["players"])
    north = ("north", *seats)

    def version(pair, known_to):
        return pair[twin_for is not None and twin_for not in known_to]

    marks = {key: version(pair, north) for key, pair in NORTH_HIDES.items()}
    plans = [data(template.substitute(marks, guess=guess)) for guess in GUESSES]
    plan = plans[0]
    game = play({**plan["scenario"], "turns": [plan.get("first_turn", {})]})
    secrets = [
        Secret(key, str(mark), north)
        for key, mark in marks.items()
        if key in template.get_identifiers()
    ]
    handed = {}
    for who, orders in plan["orders"].items():
        viewer = game.position.viewer(who)
        # A side sees what a seat that holds all its leftovers sees.
        known_to = (who, viewer.side) if viewer.only is None else (who,)
        word = version(WORDS[who], known_to)
        handed[who] = version(orders, known_to)
        game.submit(who, handed[who], word=word)
        secrets.append(Secret(f"word of {who}", word, known_to))
        secrets += [Secret(f"order of {who}", text, known_to) for text in _worded(game, viewer)]
    game.turn(draft=True)
    game.narrate(narration := version(NARRATION, ()))
    secrets += [Secret("draft", narration), *_sealed_seeds(game)]
    probes = tuple(plan["probe"] for plan in plans)
    return Planted(game, ("public", "south", *north), tuple(secrets), handed, probes)


def _worded(game, viewer):
    position = game.position
    orders = load_orders(position.system, game.head.orders)[viewer.side]
    return [
        BlockWriter(language)(position.system.describe(order, position.names))
        for actor, order in orders.items()
        if viewer.commands(viewer.side, actor)
        for language in LANGUAGES
    ]


def _sealed_seeds(game):
    turns = (0, 2) if game.position.system.reveal() is Reveal.AT_ONCE else (0, 1, 2)
    with game.reading() as log:
        return [Secret(f"seed {turn}", log.turn_seed(turn).seed) for turn in turns]


def _pattern(mark):
    """A figure must stand alone, and not be a part of a hash or a coordinate."""
    return rf"(?<!\w)(?<!\d[.,]){mark}(?!\w|[.,]\d*[1-9])" if mark.isdigit() else re.escape(mark)


def _searchable(shown):
    """The text without a picture's geometry, and without what formats do to letters."""
    text = html.unescape(unpacked(shown) if isinstance(shown, bytes) else shown)
    text = re.sub(r"\\u([0-9a-f]{4})", lambda code: chr(int(code[1], 16)), text)
    text = re.sub(r' (width|height|viewBox|points|transform|d|r|c?[xy])="[^"]*"', "", text)
    text = re.sub("[\\\\\u200b\u00ad]", "", text).replace("->", "→").replace("−", "-")
    return " ".join(text.casefold().split())


def unpacked(content):
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content.decode("utf-8", "ignore")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = [name for name in archive.namelist() if not name.endswith((".png", "theme1.xml"))]
        return "\n".join(f"{name}\n{unpacked(archive.read(name))}" for name in names)
